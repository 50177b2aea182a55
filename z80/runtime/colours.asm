; ---- The palette, and the two colours that C64 sprites share.

; Sets the shared colours of C64 art, as $D025 and $D026 do. They change together with a frame:
; the one being built if its blanking has the time, or else the next.
; In: L = the first colour, H = the second, 0 to 15. Keeps every register.
rl_set_shared:
        ld (rl_shared_wanted),hl
        ret

; Makes a change of the shared colours part of this frame, if there is time for it.
rl_take_shared:
        ld bc,(rl_shared_wanted)
        ld hl,(rl_header+RL_SET_SHARED)
        or a
        sbc hl,bc
        ret z
        ld a,(rl_header+RL_SET_C64_BANKS)
        or a
        ret z
        ld a,(rl_shared_due)
        or a
        ld de,RL_SHARED_TIME
        call z,rl_take_time
        ret c
        ld (rl_header+RL_SET_SHARED),bc
        ld a,1
        ld (rl_shared_due),a
        ret

; Writes the shared colours to entries 1 and 3 of every bank. Changes AF, BC, DE and HL.
rl_write_shared:
        xor a
        ld (rl_shared_due),a
        ld a,RL_NR_PALETTE_INDEX
        call rl_read_register
        push af
        call rl_edit_palette
        push af
        ld a,(rl_header+RL_SET_SHARED)
        ld c,1
        call rl_write_pen
        ld a,(rl_header+RL_SET_SHARED+1)
        ld c,3
        call rl_write_pen
        pop af
        nextreg RL_NR_PALETTE_CONTROL,a
        pop af
        nextreg RL_NR_PALETTE_INDEX,a
        ret

; Writes C64 colour A to entry C of every bank.
rl_write_pen:
        and 15
        add a,a
        ld hl,rl_header+RL_SET_C64_COLOURS
        add hl,a
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld a,(rl_header+RL_SET_C64_BANKS)
        ld b,a
        ld a,c
rl_write_pen_next:
        nextreg RL_NR_PALETTE_INDEX,a
        ld c,a
        ld a,e
        nextreg RL_NR_PALETTE_VALUE,a
        ld a,d
        nextreg RL_NR_PALETTE_VALUE,a
        ld a,c
        add a,16
        djnz rl_write_pen_next
        ret

; Chooses the first sprite palette for writing. Out: A = RL_NR_PALETTE_CONTROL as it was.
rl_edit_palette:
        ld a,RL_NR_PALETTE_CONTROL
        call rl_read_register
        ld c,a
        and 0x0F                ; what each layer shows
        or 0x20
        nextreg RL_NR_PALETTE_CONTROL,a
        ld a,c
        ret

; Loads the set's palette. The set's first page is in the window.
rl_init_palette:
        ld hl,(rl_header+RL_SET_SHARED)
        ld (rl_shared_wanted),hl
        ld a,(rl_header+RL_SET_TRANSPARENT)
        nextreg RL_NR_TRANSPARENT,a
        call rl_edit_palette
        and 0xF7                ; show the first sprite palette
        ld e,a
        nextreg RL_NR_PALETTE_INDEX,0
        ld hl,RL_WINDOW+RL_SET_HEADER_SIZE
        ld a,(rl_header+RL_SET_COLOURS)
        ld b,a
rl_init_colour:
        ld a,(hl)
        inc hl
        nextreg RL_NR_PALETTE_VALUE,a
        ld a,(hl)
        inc hl
        nextreg RL_NR_PALETTE_VALUE,a
        djnz rl_init_colour
        ld a,e
        nextreg RL_NR_PALETTE_CONTROL,a
        ret
