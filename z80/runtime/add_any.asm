; ---- Adding any sprite: larger and blank shapes, every flag, the last hardware sprite.

RL_FROM_FLAGS:          equ -RL_FLAGS   ; IX holds the address of the sprite's RL_FLAGS

; In: BC and HL' as for rl_place_group. Out: carry and A = the reason if it was dropped.
rl_add_any:
        ld a,(ix+RL_FROM_FLAGS+RL_FLAGS)
        or a
        ret m                   ; RL_DISABLED
        ld e,(ix+RL_FROM_FLAGS+RL_SHAPE)
        ld d,(ix+RL_FROM_FLAGS+RL_SHAPE+1)
        ld hl,(rl_header+RL_SET_SHAPES)
        scf
        sbc hl,de
        ld a,RL_NO_SHAPE
        jp c,rl_drop
        call rl_map_shape_record
        ld h,RL_GROUP_SPRITES
        ld a,(hl)
        or a
        ret z
        call rl_sprites_left
        cp (hl)
        ld a,RL_NO_SPRITE
        jp c,rl_drop

rl_add_group:
        ld d,ixh
        ld e,ixl
        ld a,(de)
        inc de
        and RL_MIRROR_X+RL_MIRROR_Y
        or RL_GROUP_ANCHORS
        push bc
        call rl_place_group
        pop de
        jr c,rl_add_undo
        ld a,(ix+RL_FROM_FLAGS+RL_FLAGS)
        test RL_EXPAND_X+RL_EXPAND_Y+RL_OWN_COLOUR
        call nz,rl_adjust_anchor

rl_add_next_record:
        ld h,RL_RECORD_NEXT
        ld e,(hl)
        inc h
        ld d,(hl)
        ld a,d
        or e
        ret z
        call rl_map_shape_record
        ld h,RL_RECORD_KIND
        ld a,(hl)
        and 7
        jr z,rl_add_group
        ld h,RL_WINDOW>>8
rl_add_relative:
        push af
        call rl_place_relative
        pop de
        jr c,rl_add_undo
        inc h
        inc h
        ld a,d
        dec a
        jr nz,rl_add_relative
        jr rl_add_next_record

rl_add_undo:
        push af
        ld a,c
        ld bc,(rl_next_sprite+1)
        sub c
        call rl_count_requests
        pop af
        ret

; Pages in record DE of the shapes. Out: L = its column. Changes AF.
rl_map_shape_record:
        ld a,(rl_shapes_page+1)
        add a,d
        nextreg RL_NR_WINDOW,a
        ld l,e
        ret

; Applies flags A to the anchor whose bytes are at DE. Changes AF, DE and H.
rl_adjust_anchor:
        push ix
        push de
        ld d,a
        ld e,(ix+RL_FROM_FLAGS+RL_COLOUR)
        pop ix
        and RL_OWN_COLOUR
        jr z,rl_expand
        ld h,RL_GROUP_COLOUR
        ld a,(hl)
        sub e
        swapnib
        and 0xF0
        add a,(ix+2)
        ld (ix+2),a

; Expansion doubles the scale, and the anchor's distance from the sprite's corner.
rl_expand:
        ld h,RL_GROUP_EXPANDS
        ld a,d
        and (hl)
        jr z,rl_adjusted
        ld e,a
        ld a,d
        and RL_MIRROR_X+RL_MIRROR_Y
        or RL_GROUP_ANCHORS
        ld h,a
        ld d,(ix+4)
        bit 1,e                 ; RL_EXPAND_X
        jr z,rl_expand_y
        ld a,(hl)
        add a,(ix+0)
        ld (ix+0),a
        inc h
        ld a,(hl)
        adc a,h                 ; as in rl_place_group
        dec h
        and 1
        xor (ix+2)
        ld (ix+2),a
        ld a,d
        add a,0x08
        ld d,a
rl_expand_y:
        bit 0,e                 ; RL_EXPAND_Y
        jr z,rl_expanded
        inc h
        inc h
        ld a,(hl)
        add a,(ix+1)
        ld (ix+1),a
        inc h
        ld a,(hl)
        adc a,h
        and 1
        xor d
        add a,0x02
        ld d,a
rl_expanded:
        ld (ix+4),d
rl_adjusted:
        pop ix
        ret
