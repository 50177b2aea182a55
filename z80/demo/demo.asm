; The program in a .nex from `runlet next --nex`, for address 0x8000.
; Space turns the gallery's page, and S starts and stops the swarm.

RL_VARIABLES:           equ 0xA000
DEMO_MAP:               equ 0xC000
DEMO_MARGIN:            equ 8           ; the rows that a 60 Hz HDMI display does not show
demo_actors:            equ 0xB000      ; 64 at most
DEMO_ACTOR_SIZE:        equ RL_ACTOR_SIZE+4
DEMO_KEY_SPACE:         equ 1
DEMO_KEY_S:             equ 2

        jp demo_start

; src/next/runtime/nex_file.cpp fills in the zeros from here to demo_slots.
demo_shapes:            defw 0
demo_pages:             defw 0          ; of the gallery
demo_gallery_at:        defb 0          ; the 8 KB page where they begin
demo_backdrop:          defb 0
demo_swarm_size:        defb 0
demo_recolour_mask:     defb 0          ; a swarm sprite whose number has none of these bits is recoloured
demo_config:            defb 0
                        defw DEMO_MAP
                        defb 0,128,0
demo_slots:             defb 0
                        defb DEMO_MARGIN,RL_AT_LINE_INTERRUPT

demo_count:             defb 0          ; of actors
demo_most_misses:       defb 0
demo_swarming:          defb 0
demo_keys:              defb 0          ; those that were down on the last frame

demo_start:
        di
        nextreg RL_NR_LAYERS,0
        nextreg 0x68,0x80               ; no ULA screen,
        nextreg 0x69,0                  ; Layer 2
        nextreg 0x6B,0                  ; or tiles:
        ld a,(demo_backdrop)
        nextreg 0x4A,a                  ; only the colour behind them all
        ld hl,demo_config
        call rl_init
        ld hl,0
        call rl_install
        call demo_open_page

demo_frame:
        call rl_begin
        call demo_add_actors
        call rl_present
        ld a,(demo_count)
        ld b,a
        ld ix,demo_actors
demo_actor:
        push bc
        call demo_move
        ld de,DEMO_ACTOR_SIZE
        add ix,de
        pop bc
        djnz demo_actor
        call demo_read_keys
        jr demo_frame

; A new scene comes on a quarter of the pattern memory at a time, since the jnext emulator loses
; what one frame uploads past 8 KB.
demo_add_actors:
        ld a,(demo_count)
        ld b,a
        ld hl,demo_actors
        ld a,(rl_misses)
        ld c,a
demo_add_actor:
        push bc
        push hl
        call rl_add
        pop hl
        pop bc
        add hl,DEMO_ACTOR_SIZE
        ld a,(demo_most_misses)
        ld e,a
        ld a,(rl_misses)
        sub c
        cp e
        ret nc
        djnz demo_add_actor
        ld a,0xFF
        ld (demo_most_misses),a
        ret

demo_new_scene:
        ld a,(demo_slots)
        rrca
        rrca
        ld (demo_most_misses),a
        ret

; In: IX = an actor, B = its number, from 1.
demo_move:
        ld a,(demo_swarming)
        or a
        jp nz,demo_fly
        push ix
        pop hl
        jp rl_animate

demo_read_keys:
        ld a,0x7F                       ; the half row with Space
        in a,(0xFE)
        cpl
        and DEMO_KEY_SPACE
        ld b,a
        ld a,0xFD                       ; and the one with S
        in a,(0xFE)
        cpl
        and DEMO_KEY_S
        or b
        ld hl,demo_keys
        ld b,(hl)
        ld (hl),a
        xor b
        and (hl)                        ; just pressed
        ret z
        ld b,a
        ld a,(demo_swarming)
        or a
        jp nz,demo_open_page
        bit 0,b
        jp nz,demo_turn_page
        jp demo_start_swarm

        include "demo/gallery.asm"
        include "demo/swarm.asm"
        include "runlet.asm"
