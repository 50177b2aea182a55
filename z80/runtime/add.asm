; ---- Adding a sprite to the frame.
; A shape of one or two parts runs straight through from rl_add to rl_leave. Operands written as 0
; are filled in by rl_init, or are variables kept where they are quickest to read.

rl_to_add_any:
        push ix
        call rl_add_any
        pop ix
        jp rl_leave

rl_no_shape:
        ld a,RL_NO_SHAPE

; Counts a sprite as dropped for reason A. Out: NZ. Changes HL.
rl_drop:
        ld hl,rl_dropped-2
        add hl,a
        add hl,a
        call rl_count
        or a
        ret

; Adds a sprite behind those added before it. It is added whole or not at all.
; In: HL = a sprite. Out: A = RL_OK and Z, or why it was dropped.
rl_add:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,e
rl_shapes_low:
        sub 0
        ld a,d
rl_shapes_high:
        sbc a,0
        jr nc,rl_no_shape
        ld a,d
rl_shapes_page:
        add a,0
        nextreg RL_NR_WINDOW,a
        ld d,32
        mul d,e
        set 5,d                 ; + RL_WINDOW
        ld a,(de)               ; RL_GROUP_KIND
        or (hl)                 ; RL_FLAGS
        inc hl
        ld b,h
        ld c,l
        test 0xE3
        jr nz,rl_to_add_any
        ld h,d
        or e
        ld l,a
rl_next_sprite:
        ld de,0
        ld a,d
        cp rl_attributes_end>>8
        jr nc,rl_to_add_any

; In: BC = a sprite's RL_X, HL = one of a group's RL_GROUP_ANCHORS, DE = the next sprite's bytes.
rl_place_anchor:
        ld a,(bc)
        inc bc
        add a,(hl)
        inc l
        ld (de),a               ; byte 0
        inc de
        ld a,(bc)
        inc bc
        adc a,0
        and 1                   ; bit 8 of X
        xor (hl)
        inc l
        ex af,af'
        ld a,(bc)
        inc bc
        add a,(hl)
        inc l
        ld (de),a               ; byte 1
        inc de
        ld a,(bc)
        inc bc
        adc a,0
        and 1                   ; bit 8 of Y
        xor (hl)
        ex af,af'
        ex de,hl
        ld (hl),a
        ld a,(bc)               ; RL_COLOUR
        swapnib
        and 0xF0
        add a,(hl)
        ld (hl),a               ; byte 2
        inc hl
        ex de,hl

        ld a,l
        and 0xE0
        inc a                   ; RL_GROUP_PATTERN
        ld l,a
        ld c,(hl)
        inc l
        ld a,(hl)
        inc l
rl_anchor_map:
        add a,0
        ld b,a
        ld a,(bc)
        exx
rl_run_last:
        ld hl,0
        cp (hl)
        call nz,rl_request
        ld l,a
        exx
        sra a                   ; visible, five bytes, and the pattern but for its lowest bit
        ld (de),a               ; byte 3
        inc de
        sbc a,a
        and 0x40
        ld c,a
        ex af,af'
        or c
        ld (de),a               ; byte 4
        inc de
        inc l
        bit 0,(hl)              ; RL_GROUP_PAIR
        jr z,rl_placed
        inc l

; In: HL = a relative, DE = the next sprite's bytes, HL' = (rl_run_last+1).
rl_place_relative:
        ld c,(hl)
        inc hl
        ld a,(hl)
        inc hl
rl_relative_map:
        add a,0
        ld b,a
        ld a,(bc)
        exx
        cp (hl)
        call nz,rl_request
        ld l,a
        exx
        inc hl
        ldi                     ; bytes 0 to 2
        ldi
        ldi
        sra a
        ld (de),a               ; byte 3
        inc de
        sbc a,a
        and 0x20
        or 0x40
        ld (de),a               ; byte 4
        inc de

; Out: DE' = the byte after the relative.
rl_placed:
        ex de,hl
        ld (rl_next_sprite+1),hl
        exx
        ld (rl_run_last+1),hl
        xor a
rl_leave:
        nextreg RL_NR_WINDOW,0
        ret
