; ---- The structures and constants that a game uses. Words are low byte first.

RL_VARIABLES_SIZE:      equ 0x0D00

; A configuration, for rl_init.
RL_CONFIG_PAGE:         equ 0   ; the first of the consecutive 8 KB pages that hold NAME.dat
RL_CONFIG_MAP:          equ 1   ; word: a free byte for each pattern, at a multiple of 256
RL_CONFIG_FIRST_SPRITE: equ 3   ; the hardware sprites that the runtime may use
RL_CONFIG_SPRITES:      equ 4
RL_CONFIG_FIRST_SLOT:   equ 5   ; and the patterns: of 128 for a 4-bit set, of 64 for an 8-bit one
RL_CONFIG_SLOTS:        equ 6
RL_CONFIG_MARGIN:       equ 7   ; 0 to 32 rows, clipped at the top and bottom to gain blanking time
RL_CONFIG_TIMING:       equ 8   ; when rl_interrupt is called:
RL_AT_LINE_INTERRUPT:   equ 0   ;   from a line interrupt at 224 less the margin, as rl_install does
RL_AT_FRAME_INTERRUPT:  equ 1   ;   from the ULA's interrupt
RL_CONFIG_SIZE:         equ 9

; A sprite, for rl_add, rl_add_all and rl_overlap.
RL_SHAPE:               equ 0   ; word
RL_FLAGS:               equ 2
RL_X:                   equ 3   ; word: the frame's top left; the paper begins at 32, 32
RL_Y:                   equ 5   ; word
RL_COLOUR:              equ 7   ; C64 art: its colour. Other art: added to its palette offsets
RL_SPRITE_SIZE:         equ 8

RL_EXPAND_Y:            equ 0x01
RL_EXPAND_X:            equ 0x02
RL_MIRROR_Y:            equ 0x04
RL_MIRROR_X:            equ 0x08
RL_OWN_COLOUR:          equ 0x10 ; the colour that the shape was drawn in, whatever RL_COLOUR is
RL_DISABLED:            equ 0x80 ; neither shown nor hit

; An actor, for rl_play and rl_animate, is a sprite and then:
RL_STEP:                equ 8   ; word
RL_TIME:                equ 10  ; word
RL_STEPS_LEFT:          equ 12  ; word
RL_ACTOR_SIZE:          equ 14

; What rl_add and rl_init return.
RL_OK:                  equ 0
RL_NO_SPRITE:           equ 1   ; too few hardware sprites are left, or no frame has begun
RL_NO_SLOT:             equ 2   ; this frame uses every pattern slot
RL_NO_TIME:             equ 3   ; the blanking is too short for another upload
RL_NO_SHAPE:            equ 4   ; the set has no such shape
RL_BAD_SET:             equ 5   ; the page does not begin with a NAME.dat of this runtime's format
RL_BAD_CONFIG:          equ 6   ; a range, the margin or the map's address is out of bounds

; Counts since rl_init: words that wrap.
rl_counts:              equ RL_VARIABLES+0x0500
rl_frames:              equ rl_counts+0  ; frames shown
rl_dropped:             equ rl_counts+2  ; four counts of sprites, for RL_NO_SPRITE to RL_NO_SHAPE
rl_deferred:            equ rl_counts+10 ; calls of rl_interrupt at a time when the frame did not fit
rl_requests:            equ rl_counts+12 ; patterns asked for and granted: hits and misses
rl_misses:              equ rl_counts+14
rl_evictions:           equ rl_counts+16
