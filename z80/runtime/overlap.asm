; ---- Testing two hit boxes.

; Tests whether two sprites' hit boxes share a pixel, with their mirrors and expansion. They need
; not have been added, and a disabled one meets nothing. Coordinates count in all 16 bits.
; In: HL, DE = the sprites. Out: A = 1 and NZ if they do, else 0 and Z.
rl_overlap:
        ld a,RL_X
        add hl,a
        add de,a
        call rl_within_reach
        call c,rl_within_reach
        ld a,0
        call c,rl_boxes_meet
        or a
        ret

; Most pairs are too far apart for any shapes of the set to meet. Sets carry unless the
; coordinates at HL and DE are, and moves past them.
rl_within_reach:
        ld a,(de)
        inc de
        sub (hl)
        inc hl
        ld c,a
        ld a,(de)
        inc de
        sbc a,(hl)
        inc hl
        ld b,a
        push hl
        ld hl,(rl_header+RL_SET_REACH)
        add hl,bc
        ld bc,(rl_header+RL_SET_REACH+2)
        or a
        sbc hl,bc
        pop hl
        ret

; In: HL, DE = the RL_COLOUR of each sprite. Out: A = 1 or 0.
rl_boxes_meet:
        push ix
        add de,-RL_COLOUR
        push de
        add hl,-RL_COLOUR
        push hl
        call rl_borrow_window
        exx
        ld hl,rl_scratch
        exx
        pop ix
        call rl_find_box
        pop ix
        call c,rl_find_box
        ld ix,rl_scratch
        call c,rl_spans_meet
        ld ix,rl_scratch+4
        call c,rl_spans_meet
        sbc a,a
        and 1
        pop ix
        jp rl_leave

; Writes the start and the length of sprite IX's box at HL', for X and then for Y.
; Out: carry, unless it is disabled, there is no such shape or it is blank.
rl_find_box:
        ld a,(ix+RL_FLAGS)
        or a
        ret m                   ; RL_DISABLED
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

; Does one axis, and moves HL, HL' and IX on to the next. In: C = its flags, in the places of X's.
rl_find_span:
        push hl
        bit 3,c                 ; RL_MIRROR_X
        jr z,rl_find_start
        inc hl
        inc hl
rl_find_start:
        call rl_read_expanded
        ld l,(ix+RL_X)
        ld h,(ix+RL_X+1)
        add hl,de
        ex (sp),hl
        ld a,4
        add hl,a
        call rl_read_expanded
        push de
        exx
        pop bc
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        exx
        inc ix
        inc ix
        ld a,d
        or e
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

; Sets carry if the spans at IX and IX + 8 meet, which is when one starts within the other.
rl_spans_meet:
        ld l,(ix+8)
        ld h,(ix+9)
        ld e,(ix+0)
        ld d,(ix+1)
        or a
        sbc hl,de
        ld a,l
        sub (ix+2)
        ld a,h
        sbc a,(ix+3)
        ret c
        ld e,(ix+10)
        ld d,(ix+11)
        dec de
        add hl,de               ; carries if the first starts less than that length after the second
        ret
