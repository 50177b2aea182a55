; ---- rl_add for the other cases: larger and blank shapes, expansion, RL_OWN_COLOUR, the last sprite.

RL_FROM_X:              equ -RL_X       ; IX holds the address of the sprite's RL_X

; In: BC = a sprite's RL_X. Out: as rl_add. Changes IX.
rl_add_any:
        ld ixh,b
        ld ixl,c
        ld l,(ix+RL_FROM_X+RL_SHAPE)
        ld a,(rl_header+RL_SET_SHAPES_AT)
        add a,(ix+RL_FROM_X+RL_SHAPE+1)
        ld h,a
        push hl
        call rl_map_record
        ld a,RL_GROUP_SPRITES
        add hl,a
        ld a,(hl)
        pop hl
        or a
        ret z
        ld b,a
        ld de,(rl_next_sprite+1)
        push de
        ld a,rl_attributes_end&255
        sub e
        call rl_bytes_to_sprites
        cp b
        jr c,rl_add_no_sprite

rl_add_next_group:
        call rl_add_group
        jr nz,rl_add_undo
        ld a,h
        or l
        jr nz,rl_add_next_group
        pop de
        ret

rl_add_undo:
        pop de
        push af
        call rl_rewind
        pop af
        ret

rl_add_no_sprite:
        pop de
        ld a,RL_NO_SPRITE
        jp rl_drop

; In: HL = a group's record. Out: as rl_add, and HL = the next group's record, or 0.
rl_add_group:
        call rl_map_record
        ld a,l
        or RL_GROUP_PAIR
        ld l,a
        xor a
        ld b,a
        ld c,a
        ld d,a
        ld e,a
        cp (hl)
        jr nz,rl_add_pair
        push hl
        inc l
        ld b,(hl)               ; RL_GROUP_RELATIVES
        inc l
        ld c,(hl)
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        inc l
        ld a,(hl)               ; RL_GROUP_NEXT
        inc l
        ld h,(hl)
        ld l,a
        ex (sp),hl
        jr rl_add_anchor
rl_add_pair:
        push de                 ; a pair has no list and no next group
rl_add_anchor:
        push bc
        push de
        call rl_place_any_anchor
        pop hl
        pop bc
        jr nz,rl_add_group_done
        inc b
        jr rl_add_more
rl_add_relative:
        push bc
        ld a,(rl_config+RL_CONFIG_PAGE)
        add a,c
        nextreg RL_NR_WINDOW,a
        ld de,(rl_next_sprite+1)
        exx
        ld hl,(rl_run_last+1)
        exx
        call rl_place_relative
        exx
        ex de,hl
        pop bc
        jr nz,rl_add_group_done
rl_add_more:
        djnz rl_add_relative
        xor a
rl_add_group_done:
        pop hl
        ret

; Runs rl_place_anchor on a copy of the sprite's place and colour, adjusted for its flags.
; In: HL = an address in the group's record. Out: as rl_add.
rl_place_any_anchor:
        ld a,l
        and 0xE0
        or RL_GROUP_COLOUR
        ld l,a
        ld b,(ix+RL_FROM_X+RL_FLAGS)
        ld a,(ix+RL_FROM_X+RL_COLOUR)
        bit 5,b                 ; RL_OWN_COLOUR
        jr z,rl_place_colour
        ld a,(hl)
rl_place_colour:
        ld (rl_scratch+4),a
        inc l
        ld a,b
        and (hl)                ; RL_GROUP_EXPANDS
        ld c,a
        ld a,b
        and RL_MIRROR_X+RL_MIRROR_Y
        add a,RL_GROUP_ANCHORS-RL_GROUP_EXPANDS
        add hl,a
        push hl

        ld b,0                  ; what expansion adds to the scales in byte 4
        ld e,(ix+RL_FROM_X+RL_X)
        ld d,(ix+RL_FROM_X+RL_X+1)
        bit 1,c                 ; RL_EXPAND_X
        ld a,0x08
        call nz,rl_expand
        ld (rl_scratch),de
        inc l
        inc l
        ld e,(ix+RL_FROM_X+RL_Y)
        ld d,(ix+RL_FROM_X+RL_Y+1)
        bit 0,c                 ; RL_EXPAND_Y
        ld a,0x02
        call nz,rl_expand
        ld (rl_scratch+2),de

        pop hl
        ld de,(rl_next_sprite+1)
        push de
        push bc
        ld bc,rl_scratch
        call rl_place_anchor
        pop bc
        pop hl
        ret nz
        ld a,4
        add hl,a
        ld a,(hl)
        add a,b
        ld (hl),a
        xor a
        ret

; Adds A to B, and the anchor's offset at HL to DE, which doubles it. Only 9 bits of DE matter.
rl_expand:
        add a,b
        ld b,a
        ld a,e
        add a,(hl)
        ld e,a
        inc l
        ld a,d
        adc a,(hl)
        ld d,a
        dec l
        ret
