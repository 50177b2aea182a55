; ---- Starting up.

; Starts the runtime on a set, with an empty cache. It may be called again for another set.
; It selects 28 MHz, loads and shows the first sprite palette, hides its sprites, and shows sprites
; over the border with sprite 0 in front.
; In: HL = a configuration. Out: A = RL_OK and Z, or else RL_BAD_SET or RL_BAD_CONFIG.
rl_init:
        push ix
        ld ix,rl_init_all
        call rl_uninterrupted
        pop ix
        ret

rl_init_all:
        nextreg RL_NR_SPEED,3
        push hl
        ld hl,rl_counts
        ld bc,rl_state_end-rl_counts
        xor a
        call rl_fill
        pop hl
        ld de,rl_config
        ld bc,RL_CONFIG_SIZE
        ldir
        ld hl,rl_attributes_end
        ld (rl_next_sprite+1),hl

        call rl_borrow_window
        ld hl,0
        call rl_map_block
        ld de,rl_header
        ld bc,RL_SET_HEADER_SIZE
        ldir
        call rl_check_setup
        jr nz,rl_init_failed

        call rl_init_add
        call rl_init_cache
        ld bc,RL_PORT_REGISTER
        in a,(c)
        push af
        call rl_init_sprites
        call rl_init_palette
        call rl_measure_blanking
        pop af
        ld bc,RL_PORT_REGISTER
        out (c),a
        xor a
        jp rl_leave

; With no shapes, steps or sprites, the other routines do nothing.
rl_init_failed:
        push af
        ld hl,rl_config
        ld bc,RL_CONFIG_SIZE+RL_SET_HEADER_SIZE
        xor a
        call rl_fill
        call rl_init_add
        pop af
        jp rl_leave

; Out: A = RL_OK and Z, or what is wrong with rl_header or rl_config.
rl_check_setup:
        ld hl,rl_header+RL_SET_MAGIC
        ld de,rl_magic
        ld b,4
rl_check_magic:
        ld a,(de)
        cp (hl)
        ld a,RL_BAD_SET
        ret nz
        inc de
        inc hl
        djnz rl_check_magic

        ld hl,(rl_config+RL_CONFIG_FIRST_SPRITE)
        ld b,128
        call rl_check_range
        jr c,rl_bad_config
        ld a,(rl_header+RL_SET_ROW_BYTES)
        cp 8
        jr z,rl_check_slots
        ld b,64
rl_check_slots:
        ld hl,(rl_config+RL_CONFIG_FIRST_SLOT)
        call rl_check_range
        jr c,rl_bad_config
        ld a,(rl_config+RL_CONFIG_MARGIN)
        cp 33
        jr nc,rl_bad_config

        ld hl,(rl_config+RL_CONFIG_MAP)
        ld a,h
        cp 0x40
        jr c,rl_bad_config
        ld a,l
        or a
        jr nz,rl_bad_config
        ld de,(rl_header+RL_SET_PATTERNS)
        dec hl
        add hl,de
        ret nc
rl_bad_config:
        ld a,RL_BAD_CONFIG
        or a
        ret

rl_magic:
        defb "RLN",RL_SET_FORMAT

; Sets carry unless the H things from number L are at least one, and all below B.
rl_check_range:
        ld a,h
        cp 1
        ret c
        ld a,b
        sub l
        ret c
        cp h
        ret

; Writes what the set and the configuration fix into rl_add's instructions.
rl_init_add:
        ld hl,(rl_header+RL_SET_SHAPES)
        add hl,255
        ld a,h
        ld (rl_shape_pages+1),a
        ld a,(rl_header+RL_SET_SHAPES_AT)
        ld hl,rl_config+RL_CONFIG_PAGE
        add a,(hl)
        ld (rl_shapes_page+1),a
        ld a,(rl_config+RL_CONFIG_MAP+1)
        ld (rl_anchor_map+1),a
        neg
        ld (rl_relative_map+1),a
        ret

rl_init_sprites:
        ld a,(rl_config+RL_CONFIG_FIRST_SPRITE)
        ld bc,RL_PORT_SELECT
        out (c),a
        ld hl,rl_attributes_end
        ld a,(rl_config+RL_CONFIG_SPRITES)
        ld e,a
        ld a,RL_HIDDEN
rl_init_sprite:
        ld b,5
rl_init_attribute:
        out (RL_PORT_ATTRIBUTES),a
        dec hl
        djnz rl_init_attribute
        dec e
        jr nz,rl_init_sprite
        ld (rl_first_sprite),hl

        nextreg RL_NR_LINE_OFFSET,0
        nextreg RL_NR_CLIP_INDEX,2
        nextreg RL_NR_SPRITE_CLIP,0
        nextreg RL_NR_SPRITE_CLIP,159
        ld a,(rl_config+RL_CONFIG_MARGIN)
        nextreg RL_NR_SPRITE_CLIP,a
        cpl
        nextreg RL_NR_SPRITE_CLIP,a
        ld a,RL_NR_LAYERS
        call rl_read_register
        or 0x63                 ; sprite 0 in front, clipped, over the border, shown
        nextreg RL_NR_LAYERS,a
        ret
