; ---- Adding sprites to the frame.

; Set in a shape's kind or a sprite's flags unless it has one or two parts and at most mirrors.
RL_NOT_PLAIN:           equ 0xD3

; Adds a sprite behind those added before it. It is added whole or not at all.
; In: HL = a sprite. Out: A = RL_OK and Z, or why it was dropped.
rl_add:
        ld e,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ex de,hl
rl_next_sprite:
        ld bc,0
        exx
rl_run_last:
        ld hl,0
        exx
rl_shape_pages:
        cp 0
        jr nc,rl_add_other
rl_shapes_page:
        add a,0
        nextreg RL_NR_WINDOW,a
        ld a,b
        cp rl_attributes_end>>8
        jr nc,rl_add_other
        ld h,RL_RECORD_KIND
        ld a,(de)               ; RL_FLAGS
        or (hl)
        test RL_NOT_PLAIN
        jr nz,rl_add_other
        inc de
        call rl_place_group
rl_added:
        ld (rl_next_sprite+1),bc
        exx
        ld (rl_run_last+1),hl
        exx
        jr c,rl_add_failed
        xor a
rl_leave:
        nextreg RL_NR_WINDOW,0
        ret

rl_add_failed:
        or a
        jr rl_leave

rl_add_other:
        push ix
        ld ixh,d
        ld ixl,e
        ld hl,rl_last_was_other
        ld (hl),h
        call rl_add_any
        pop ix
        jr rl_added
