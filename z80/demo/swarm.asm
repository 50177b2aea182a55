; ---- The swarm: sprites that bounce about, and take the set's next shape every eighth frame.

DEMO_DX:                equ RL_ACTOR_SIZE       ; word
DEMO_DY:                equ RL_ACTOR_SIZE+2     ; word
DEMO_RIGHT:             equ 296
DEMO_BOTTOM:            equ 228

demo_seed:              defw 1
demo_next_shape:        defw 0

demo_start_swarm:
        call demo_new_scene
        ld a,(demo_swarm_size)
        ld (demo_count),a
        ld (demo_swarming),a
        ld b,a
        ld ix,demo_actors
demo_hatch:
        ld a,(demo_recolour_mask)
        and b
        jr z,demo_hatch_flags
        ld a,RL_OWN_COLOUR
demo_hatch_flags:
        ld (ix+RL_FLAGS),a
        ld (ix+RL_COLOUR),b
        call demo_take_shape
        push ix
        ld c,0xFF
        call demo_hatch_axis
        inc ix
        inc ix
        ld c,0xBF
        call demo_hatch_axis
        pop ix
        ld de,DEMO_ACTOR_SIZE
        add ix,de
        djnz demo_hatch
        ret

; Gives the axis at IX a place within the bits of C, and a speed of 1 or 2 either way.
demo_hatch_axis:
        call demo_random
        and c
        ld (ix+RL_X),a
        ld (ix+RL_X+1),0
        call demo_random
        rlca
        rlca
        and 3
        sub 2
        sbc a,-1                ; 0 and 1 become 1 and 2
        ld (ix+DEMO_DX),a
        rla
        sbc a,a
        ld (ix+DEMO_DX+1),a
        ret

; In: IX = an actor, B = its number.
demo_fly:
        ld a,(rl_frames)
        add a,b
        and 7
        call z,demo_take_shape
        ld bc,DEMO_RIGHT
        call demo_fly_axis
        and RL_MIRROR_X
        push af
        inc ix
        inc ix
        ld bc,DEMO_BOTTOM
        call demo_fly_axis
        dec ix
        dec ix
        and RL_MIRROR_Y
        pop bc
        or b
        xor (ix+RL_FLAGS)
        ld (ix+RL_FLAGS),a
        ret

; Moves along the axis at IX, from 0 up to BC. Out: A = 0xFF if it turned round, else 0.
demo_fly_axis:
        ld l,(ix+RL_X)
        ld h,(ix+RL_X+1)
        ld e,(ix+DEMO_DX)
        ld d,(ix+DEMO_DX+1)
        add hl,de
        ld a,l
        sub c
        ld a,h
        sbc a,b
        jr nc,demo_turn_round
        ld (ix+RL_X),l
        ld (ix+RL_X+1),h
        xor a
        ret
demo_turn_round:
        ld hl,0
        sbc hl,de
        ld (ix+DEMO_DX),l
        ld (ix+DEMO_DX+1),h
        ld a,0xFF
        ret

; Gives actor IX the next shape. Keeps BC.
demo_take_shape:
        ld hl,(demo_next_shape)
        ld (ix+RL_SHAPE),l
        ld (ix+RL_SHAPE+1),h
        inc hl
        ld (demo_next_shape),hl
        ld de,(demo_shapes)
        or a
        sbc hl,de
        ret nz
        ld (demo_next_shape),hl
        ret

; Out: A = the high byte of a linear congruential sequence. Changes DE and HL.
demo_random:
        ld hl,(demo_seed)
        ld e,h
        ld a,l
        ld d,77
        mul d,e
        ld h,e
        ld e,a
        ld d,77
        mul d,e
        ld l,251
        add hl,de
        ld (demo_seed),hl
        ld a,h
        ret
