# Makes build/game.nex with runlet and sjasmplus. ART is anything with 1 to 12 animations.
RUNLET ?= runlet
SJASMPLUS ?= sjasmplus
ART ?= ../../art/c64.spd

build/game.nex: game.asm build/art.dat
	cd build && $(SJASMPLUS) --nologo --msg=war -I. ../game.asm

build/art.dat: $(ART)
	$(RUNLET) next $(ART) -o build/art --runtime
