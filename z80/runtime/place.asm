; ---- Writing a group's attribute bytes: most of the time that a frame takes.
; Operands written as 0 are filled in by rl_init, or are variables kept where they are quickest.
; Throughout, L = a record in the window, BC = the next sprite's bytes, HL' = (rl_run_last+1).

; Places a group's anchor, and its first relative if it has one.
; In: A = the row of its anchor for the sprite's mirrors, DE = the sprite's RL_X.
; Out: carry and A = the reason if a pattern was refused. Keeps L if none was.
rl_place_group:
        ld h,a
        ld a,(de)
        inc de
        add a,(hl)
        inc h
        ld (bc),a               ; byte 0
        inc bc
        ld a,(de)
        inc de
        adc a,h                 ; H is odd here, which the record allows for
        and 1                   ; bit 8 of X
        xor (hl)
        inc h
        ex af,af'
        ld a,(de)
        inc de
        add a,(hl)
        inc h
        ld (bc),a               ; byte 1
        inc bc
        ld a,(de)
        inc de
        adc a,h
        and 1                   ; bit 8 of Y
        xor (hl)
        ex af,af'
        ld h,a
        ld a,(de)               ; RL_COLOUR
        swapnib
        and 0xF0
        add a,h
        ld (bc),a               ; byte 2
        inc bc

        ld h,RL_GROUP_PATTERN
        ld e,(hl)
        inc h
        ld a,(hl)
rl_anchor_map:
        add a,0
        ld d,a
        ld a,(de)
        exx
        cp (hl)
        call nz,rl_request
        ld l,a
        exx
        sra a                   ; visible, five bytes, and the pattern but for its lowest bit
        ld (bc),a               ; byte 3
        inc bc
        sbc a,a
        and 0x40
        ld e,a
        ex af,af'
        or e
        ld (bc),a               ; byte 4
        inc bc
        ld h,RL_GROUP_RELATIVE

; In: H = a relative's first row. Out: as rl_place_group, and H = its last row but one.
rl_place_relative:
        ld a,(hl)
rl_relative_map:
        sub 0                   ; adds the map's high byte, and borrows unless A is 0xFF
        jr nc,rl_placed
        ld d,a
        inc h
        ld e,(hl)
        inc h
        ld a,(hl)
        inc h
        ld (bc),a               ; byte 0
        inc bc
        ld a,(hl)
        inc h
        ld (bc),a               ; byte 1
        inc bc
        ld a,(hl)
        ld (bc),a               ; byte 2
        inc bc
        ld a,(de)
        exx
        cp (hl)
        call nz,rl_request
        ld l,a
        exx
        sra a
        ld (bc),a               ; byte 3
        inc bc
        sbc a,a
        and 0x20
        or 0x40
        ld (bc),a               ; byte 4
        inc bc
rl_placed:
        ret
rl_batch_stride:
        add de,0
        dec ixl
        jp nz,rl_batch_next
        jp rl_batch_done

; Where rl_request goes with reason A. It takes back the sprite, and the one before a relative.
rl_place_refused:
        add bc,-3
        ld e,a
        ld a,h
        cp RL_GROUP_PATTERN+1
        jr z,rl_place_dropped
        add bc,-5
        ld hl,rl_requests
        call rl_count
rl_place_dropped:
        ld a,e
        call rl_drop
        jr rl_placed

; Counts a sprite as dropped for reason A. Out: carry. Changes HL.
rl_drop:
        ld hl,rl_dropped-2
        add hl,a
        add hl,a
        call rl_count
        scf
        ret
