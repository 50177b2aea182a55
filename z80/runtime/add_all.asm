; ---- Adding an array of sprites. This file runs on into place.asm.

; Adds an array of sprites or actors, as rl_add would one by one, but faster.
; In: HL = the first, B = how many, C = the bytes from one to the next.
rl_add_all:
        ld a,b
        or a
        ret z
        push ix
        ld ixh,a
        ld a,c
        ld (rl_batch_stride+2),a

; Takes as many as are sure to fit if they are plain. In: HL = the next, IXH = how many are left.
rl_batch:
        ld bc,(rl_next_sprite+1)
        call rl_sprites_left
        srl a
        jr z,rl_batch_alone
        cp ixh
        jr c,rl_batch_start
        ld a,ixh
rl_batch_start:
        ld ixl,a
        neg
        add a,ixh
        ld ixh,a
        ld a,0xD1               ; pop de
        ld (rl_placed),a
        xor a
        call rl_batch_map_page
        exx
        ld hl,(rl_run_last+1)
        exx
        ex de,hl
        jp rl_batch_next

rl_batch_done:
        call rl_batch_end
        jr nz,rl_batch
        pop ix
        ret

rl_batch_map_page:
        ld (rl_batch_page+1),a
        ld (rl_batch_offset+1),a
        ld a,(rl_shapes_page+1)
rl_batch_offset:
        add a,0
        nextreg RL_NR_WINDOW,a
        ret

rl_batch_other:
        ld a,(de)
        rla                     ; RL_DISABLED
        jp c,rl_placed
        pop de
        call rl_batch_end
        add a,ixl
        ld ixh,a

; Starting the loop takes time, so after one sprite that is not plain, this expects another.
rl_batch_alone:
        xor a
        ld (rl_last_was_other),a
        push hl
        call rl_add
        pop hl
        ld a,(rl_batch_stride+2)
        add hl,a
        dec ixh
        jr z,rl_batch_leave
        ld a,(rl_last_was_other)
        or a
        jr nz,rl_batch_alone
        jr rl_batch
rl_batch_leave:
        pop ix
        ret

; Ends the loop at sprite DE. Out: HL = that sprite, A = IXH and Z if it is 0.
rl_batch_end:
        ld a,0xC9               ; ret
        ld (rl_placed),a
        ex de,hl
        or a
        call rl_added
        or ixh
        ret

rl_batch_turn_page:
        ld h,a
        ld a,(rl_shape_pages+1)
        scf
        sbc a,h
        jr c,rl_batch_other
        ld a,h
        call rl_batch_map_page
        jr rl_batch_kind

; rl_add_all's loop runs through rl_place_group, whose `ret` it turns into `pop de`.
; In: DE = a sprite, IXL = how many.
rl_batch_next:
        push de
        ld a,(de)
        inc de
        ld l,a
        ld a,(de)
        inc de
rl_batch_page:
        cp 0                    ; the high byte of the shapes in the window
        jr nz,rl_batch_turn_page
rl_batch_kind:
        ld h,RL_RECORD_KIND
        ld a,(de)               ; RL_FLAGS
        or (hl)
        test RL_NOT_PLAIN
        jr nz,rl_batch_other
        inc de
