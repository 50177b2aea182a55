; ---- The gallery. A page is 512 bytes: a count, and for each exhibit the words shape, x, y and
; animation, which is 0xFFFF for a still.

demo_page:              defw 0

demo_turn_page:
        ld hl,(demo_page)
        inc hl
        ld (demo_page),hl
        ld de,(demo_pages)
        or a
        sbc hl,de
        jr nz,demo_open_page
        ld (demo_page),hl

demo_open_page:
        call demo_new_scene
        xor a
        ld (demo_swarming),a
        ld de,(demo_page)
        ld a,e
        ld b,4
        bsrl de,b
        and 15
        add a,a
        or 0x40
        ld h,a
        ld l,0
        ld a,(demo_gallery_at)
        add a,e
        nextreg 0x52,a                  ; at 0x4000
        ld a,(hl)
        inc hl
        ld (demo_count),a
        ld de,demo_actors
demo_exhibit:
        push af
        push de
        ldi
        ldi
        ld a,RL_OWN_COLOUR
        ld (de),a
        inc de
        ld bc,4
        ldir
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ex (sp),hl
        push hl
        call rl_play
        pop de
        add de,DEMO_ACTOR_SIZE
        pop hl
        pop af
        dec a
        jr nz,demo_exhibit
        ret
