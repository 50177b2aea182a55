; A whole program for the ZX Spectrum Next. Q and A steer the player into the others.
; The Makefile turns C64 sprites into art.dat and art.inc, and puts runlet.asm beside them.

        DEVICE ZXSPECTRUMNEXT

ART_PAGE:       equ 18
RL_VARIABLES:   equ 0xA000
pattern_map:    equ 0xB000              ; a byte for each of ART_PATTERNS
stack_top:      equ 0xC000

        DEFINE ART_NO_TABLES            ; the runtime has its own, in art.dat
        INCLUDE "art.inc"

        ORG 0x8000
        INCLUDE "runlet.asm"

ACTORS:         equ 1+ART_ANIMATIONS    ; the player, and one for each animation
        ASSERT ACTORS <= 13

config:         db ART_PAGE
                dw pattern_map
                db 0,128                ; every hardware sprite
                db 0,512/ART_BITS       ; and all of the pattern memory
                db 8,RL_AT_LINE_INTERRUPT
actors:
player:         ds RL_ACTOR_SIZE
others:         ds RL_ACTOR_SIZE*ART_ANIMATIONS

start:
        di
        nextreg 0x68,0x80               ; no ULA screen,
        nextreg 0x4A,0x25               ; only this colour
        ld hl,config
        call rl_init
        ld hl,0                         ; nothing of ours to call in the interrupt
        call rl_install
        call place_actors

frame:
        call rl_begin
        ld hl,actors
        ld b,ACTORS
        ld c,RL_ACTOR_SIZE
        call rl_add_all
        call rl_present

        call steer
        ld ix,others
        ld b,ART_ANIMATIONS
.other:
        push bc
        call walk
        ld de,RL_ACTOR_SIZE
        add ix,de
        pop bc
        djnz .other
        jr frame

place_actors:
        ld ix,actors
        ld b,0
.next:
        push bc
        ld d,b
        ld e,83
        mul d,e
        ld (ix+RL_X),e
        ld d,b
        ld e,16
        mul d,e
        add de,24
        ld (ix+RL_Y),e
        ld a,b
        add a,3
        ld (ix+RL_COLOUR),a
        ld a,b
        sub 1
        adc a,0                         ; the player shares the first animation
        ld e,a
        ld d,0
        push ix
        pop hl
        call rl_play
        ld de,RL_ACTOR_SIZE
        add ix,de
        pop bc
        inc b
        ld a,b
        cp ACTORS
        jr nz,.next
        ld hl,148
        ld (player+RL_X),hl
        ret

; Moves actor IX right, and makes it large while it touches the player.
walk:
        ld l,(ix+RL_X)
        ld h,(ix+RL_X+1)
        inc hl                          ; the screen wraps at 512, but hit boxes do not
        ld a,h
        and 1
        ld (ix+RL_X),l
        ld (ix+RL_X+1),a
        push ix
        pop hl
        call rl_animate

        ld (ix+RL_FLAGS),0
        push ix
        pop hl
        ld de,player
        call rl_overlap
        ret z
        ld (ix+RL_FLAGS),RL_EXPAND_X|RL_EXPAND_Y
        ret

steer:
        ld hl,player
        call rl_animate
        ld hl,player+RL_Y
        ld a,0xFB                       ; Q is bit 0 of this half row: 0 when it is down
        in a,(0xFE)
        rra
        jr c,.not_up
        dec (hl)
.not_up:
        ld a,0xFD                       ; and A of this one
        in a,(0xFE)
        rra
        ret c
        inc (hl)
        ret

        ASSERT $ <= RL_VARIABLES

        MMU 7 n,ART_PAGE,0xE000         ; runs on through as many pages as it needs
        INCBIN "art.dat"

        SAVENEX OPEN "game.nex",start,stack_top
        SAVENEX CORE 3,0,0
        SAVENEX AUTO
        SAVENEX CLOSE
