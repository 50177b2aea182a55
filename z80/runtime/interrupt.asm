; ---- Showing a frame in the blanking.

; Shows the presented frame, if there is one and the rest of the blanking is long enough for it.
; Call it from an interrupt handler, before interrupts are enabled again. Keeps every register.
rl_interrupt:
        push af
        ld a,(rl_state)
        cp RL_PENDING
        jr nz,rl_interrupt_done
        push bc
        push de
        push hl
        ld bc,RL_PORT_REGISTER
        in a,(c)
        push af
        call rl_read_line
        call rl_show_if_it_fits
        pop af
        ld bc,RL_PORT_REGISTER
        out (c),a
        pop hl
        pop de
        pop bc
rl_interrupt_done:
        pop af
        ret

; In: HL = the raster line.
rl_show_if_it_fits:
        ex de,hl
        ld hl,(rl_last_line)
        or a
        sbc hl,de
        jr c,rl_defer
        inc d
        dec d
        jr nz,rl_show
        call rl_first_blank_line
        scf
        sbc a,e
        jr c,rl_show
rl_defer:
        ld hl,rl_deferred
        jp rl_count

; Sends the pending frame. Changes AF, BC, DE, HL and the selected register.
rl_show:
        call rl_reset_dma
        ld a,(rl_queued)
        or a
        jr z,rl_show_attributes
        ld d,a
        ld a,RL_NR_WINDOW
        call rl_read_register
        push af
        call rl_upload
        pop af
        nextreg RL_NR_WINDOW,a
rl_show_attributes:
        call rl_upload_attributes
        ld a,(rl_shared_due)
        or a
        call nz,rl_write_shared
        xor a                   ; RL_IDLE
        ld (rl_state),a
        ld hl,rl_frames
        jp rl_count

; Waits for the blanking to begin, and shows the frame if it is still pending.
rl_show_unaided:
        ld a,(rl_state)
        cp RL_PENDING
        ret nz
        ld bc,RL_PORT_REGISTER
        in a,(c)
        push af
        call rl_first_blank_line
        ld e,a
        ld a,RL_NR_LINE_LOW
        call rl_read_register
rl_show_watch:
        in a,(c)
        cp e                    ; no line past 255 has this low byte
        jr nz,rl_show_watch
rl_show_last_row:
        in a,(c)
        cp e                    ; that line still shows the last row, through the palette
        jr z,rl_show_last_row
        call rl_show
        pop af
        ld bc,RL_PORT_REGISTER
        out (c),a
        ret

; Takes over interrupts: IM 2, with a line interrupt at the start of the blanking and no other.
; In: HL = a routine to call after rl_interrupt on every frame, which may change any register, or 0.
; Out: interrupts are enabled.
rl_install:
        di
        ld (rl_hook+1),hl
        ld a,h
        or l
        ld hl,rl_handled
        jr z,rl_install_handler
        ld hl,rl_call_hook
rl_install_handler:
        ld (rl_after_interrupt+1),hl
        ld hl,rl_vectors
        ld a,h
        ld i,a
        inc a
        ld bc,257
        call rl_fill
        ld l,a                  ; every vector leads here
        ld (hl),0xC3            ; jp
        ld de,rl_handler
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        nextreg RL_NR_INTERRUPT_MODE,0
        call rl_first_blank_line
        inc a                   ; the interrupt comes in the line before the one that it names
        nextreg RL_NR_LINE_INTERRUPT,a
        nextreg RL_NR_LINE_CONTROL,0x06
        im 2
        ei
        ret

rl_handler:
        call rl_interrupt
rl_after_interrupt:
        jp 0                    ; to one of these two
rl_call_hook:
        push af
        push bc
        push de
        push hl
        ex af,af'
        exx
        push af
        push bc
        push de
        push hl
        push ix
        push iy
        ld bc,RL_PORT_REGISTER
        in a,(c)
        push af
rl_hook:
        call 0
        pop af
        ld bc,RL_PORT_REGISTER
        out (c),a
        pop iy
        pop ix
        pop hl
        pop de
        pop bc
        pop af
        exx
        ex af,af'
        pop hl
        pop de
        pop bc
        pop af
rl_handled:
        ei
        reti
