; ---- Testing two hit boxes.

; Tests whether two sprites' hit boxes share a pixel, with their mirrors and expansion. They need
; not have been added. Coordinates count in all 16 bits.
; In: HL, DE = the sprites. Out: A = 1 and NZ if they do, else 0 and Z. Keeps the alternates.
rl_overlap:
        push ix
        push iy
        push de
        push hl
        call rl_borrow_window
        pop ix
        ld iy,rl_scratch
        call rl_find_box
        pop ix
        ld iy,rl_scratch+8
        call c,rl_find_box
        ld iy,rl_scratch
        call c,rl_spans_meet
        ld iy,rl_scratch+4
        call c,rl_spans_meet
        sbc a,a
        and 1
        pop iy
        pop ix
        jp rl_leave

; Writes the start and the length of sprite IX's box at IY, for X and then for Y.
; Out: carry, unless there is no such shape or it is blank.
rl_find_box:
        ld e,(ix+RL_SHAPE)
        ld d,(ix+RL_SHAPE+1)
        ld hl,(rl_header+RL_SET_SHAPES)
        scf
        sbc hl,de
        ccf
        ret nc
        ld hl,(rl_header+RL_SET_BOXES_AT)
        ld b,1
        call rl_map_entry
        ld a,(hl)
        inc hl
        or RL_MIRROR_X+RL_MIRROR_Y
        and (ix+RL_FLAGS)
        ld c,a
        call rl_find_span
        sla c                   ; each Y flag is just below its X flag

; Does one axis, and moves HL, IX and IY on to the next. In: C = its flags, in the places of X's.
rl_find_span:
        push hl
        bit 3,c                 ; RL_MIRROR_X
        jr z,rl_find_start
        inc hl
        inc hl
rl_find_start:
        call rl_read_expanded
        ld a,e
        add a,(ix+RL_X)
        ld (iy+0),a
        ld a,d
        adc a,(ix+RL_X+1)
        ld (iy+1),a
        pop hl
        ld a,4
        add hl,a
        call rl_read_expanded
        ld (iy+2),e
        ld (iy+3),d
        ld a,d
        or e
        ld de,4
        add iy,de
        inc ix
        inc ix
        add a,255
        ret

; Out: DE = the word at HL, doubled if C has RL_EXPAND_X, and HL is after it.
rl_read_expanded:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        bit 1,c
        ret z
        sla e
        rl d
        ret

; Sets carry if the spans at IY and IY + 8 meet, which is when one starts within the other.
rl_spans_meet:
        ld l,(iy+8)
        ld h,(iy+9)
        ld e,(iy+0)
        ld d,(iy+1)
        or a
        sbc hl,de
        ld a,l
        sub (iy+2)
        ld a,h
        sbc a,(iy+3)
        ret c
        ld e,(iy+10)
        ld d,(iy+11)
        dec de
        add hl,de               ; carries if the first starts less than that length after the second
        ret
