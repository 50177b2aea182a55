; ---- Beginning and presenting a frame.

; Begins a frame, after waiting until the one presented before it is on screen. If that one was
; never presented, its sprites are forgotten, and its patterns stay reserved.
rl_begin:
        ld a,(rl_config+RL_CONFIG_SPRITES)
        or a
        ret z                   ; rl_init failed
        ld a,(rl_state)
        cp RL_PENDING
        call z,rl_wait
        call rl_borrow_window
        ld de,(rl_first_sprite)
        ld a,(rl_state)
        cp RL_BUILDING
        jp z,rl_rewind
        ld (rl_next_sprite+1),de
        ld a,RL_BUILDING
        ld (rl_state),a

        call rl_cache_next_frame
        ld hl,rl_queue
        ld (rl_queue_start),hl
        ld (rl_queue_end),hl
        ld hl,0
        ld (rl_queued),hl       ; and rl_queued_early
        ld (rl_early_time),hl
        call rl_measure_blanking
        ld hl,(rl_blanking_time)
        ld (rl_time_left),hl
        jp rl_take_shared

; Sets rl_due_line, rl_blanking_time and rl_tick. The user can switch to 60 Hz at any time.
rl_measure_blanking:
        ld bc,RL_PORT_REGISTER
        in e,(c)
        ld a,RL_NR_VIDEO
        call rl_read_register
        dec b
        out (c),e
        and 4
        ld a,6
        ld de,248*256+311-34-256 ; the frame interrupt's line, and the last before row 0 is drawn
        jr z,rl_measure_rate
        dec a
        ld de,224*256+264-34
rl_measure_rate:
        ld hl,rl_tick
        cp (hl)
        ret z
        ld (hl),a
        ld a,d
        ld (rl_ula_line),a
        ld a,(rl_config+RL_CONFIG_TIMING)
        or a
        jr nz,rl_measure_lines
        call rl_first_blank_line
        ld d,a
rl_measure_lines:
        ld a,d
        ld (rl_due_line),a
        ld a,(rl_config+RL_CONFIG_MARGIN)
        add a,e
        sub d                   ; the whole lines after rl_due_line
        ld d,a
        ld e,RL_LINE_TIME/2
        mul d,e
        ex de,hl
        add hl,hl
        ld de,(rl_first_sprite) ; less a byte's time for each in the attribute buffer
        add hl,de
        ld de,rl_attributes_end+RL_FRAME_TIME
        or a
        sbc hl,de
        ld (rl_blanking_time),hl
        ret

; Out: A = the first line after the last visible row has been drawn.
rl_first_blank_line:
        ld a,(rl_config+RL_CONFIG_MARGIN)
        cpl
        sub 32
        ret

; Hands the frame to rl_interrupt, and returns without waiting for it to be shown.
rl_present:
        ld a,(rl_state)
        cp RL_BUILDING
        ret nz
        call rl_close_sprites
        call rl_take_shared
        ld de,(rl_early_time)
        call rl_take_time
        call c,rl_upload_early

        ld a,(rl_time_left+1)   ; as whole lines, rounded down
        ld d,a
        ld e,65536/RL_LINE_TIME
        mul d,e
        ld l,d
        ld h,0
        ld a,(rl_due_line)
        add hl,a
        ld (rl_last_line),hl
        ld a,RL_PENDING
        ld (rl_state),a
        ret

; Ends the attribute buffer, hiding the sprites that only the frame on screen uses.
rl_close_sprites:
        ld hl,(rl_next_sprite+1)
        push hl
        ld de,(rl_first_sprite)
        call rl_rewind
        ld hl,rl_attributes_end
        ld (rl_next_sprite+1),hl
        ld hl,rl_sprites_shown
        ld b,a
        ld a,(hl)
        ld (hl),b
        pop hl
        sub b
        jr c,rl_close_length
        jr z,rl_close_length
        ld b,a
rl_close_hide:
        inc hl
        inc hl
        inc hl
        ld (hl),RL_HIDDEN
        inc hl
        inc hl
        djnz rl_close_hide
rl_close_length:
        ld de,(rl_first_sprite)
        or a
        sbc hl,de
        ld (rl_attribute_bytes),hl
        ret

; Moves the end of the attribute buffer back to DE, counting the requests of the sprites it passes.
; Out: A = how many. Changes DE and HL.
rl_rewind:
        ld a,(rl_next_sprite+1)
        ld (rl_next_sprite+1),de
        sub e

; The same for sprites whose length has the low byte A.
rl_count_requests:
        call rl_bytes_to_sprites
        ld hl,(rl_requests)
        add hl,a
        ld (rl_requests),hl
        ret

; Out: A = how many sprites the attribute buffer has room for from BC. Changes DE.
rl_sprites_left:
        ld a,rl_attributes_end&255
        sub c

; In: A = the low byte of a multiple of 5. Out: A = its fifth. Changes DE.
rl_bytes_to_sprites:
        ld e,a
        ld d,205                ; 5 * 205 = 1, modulo 256
        mul d,e
        ld a,e
        ret

; Waits until no frame is pending. If the interrupt is off, or does not show the frame within two
; frames' time, this watches the raster and shows the frame itself.
rl_wait:
        call rl_interrupt_state
        ld bc,1
        jp po,rl_wait_poll
        ld bc,20000             ; of 71 T each
rl_wait_poll:
        ld a,(rl_state)
        cp RL_PENDING
        ret nz
        dec bc
        ld a,b
        or c
        jr nz,rl_wait_poll
        push ix
        ld ix,rl_show_unaided
        call rl_uninterrupted
        pop ix
        ret
