; ---- The cache: which slot holds which pattern. It follows the rules of runlet::SlotCache.
;
; The game's map has each pattern's slot, or 0. From its oldest end, the list of slots reads:
; those off screen, a mark, those on screen, the other mark, those of the frame being built.
;
; Games ask for patterns in much the same order on every frame, so one request is often for the
; slot just newer than the last. Such slots gather in a run, which costs one comparison each and
; moves to the front as a whole when a request breaks it. The order is still exactly that of use.

; Moves the run to the front, and starts another with slot A or, if that is 0, with a slot that it
; gives to the pattern. If there is none to give, it goes to rl_place_refused.
; In: HL = the run's last entry in rl_newer. For a miss, DE' = the pattern's byte in the map,
;     and the row after H' has its lines.
; Out: A = the slot, H is kept. Keeps the alternate registers.
rl_request:
        ld b,l
        ld e,(hl)               ; newer than the run
        ld (hl),RL_ENDS
rl_run_first:
        ld c,0
        inc h
        ld l,c
        ld d,(hl)               ; older than the run
        ld l,e
        ld (hl),d
        dec h
        ld l,d
        ld (hl),e               ; the gap is closed
        inc h
        ld l,RL_ENDS
        ld d,(hl)               ; the newest until now
        ld (hl),b
        ld l,c
        ld (hl),d
        dec h
        ld l,d
        ld (hl),c
        ld (rl_run_first+1),a
        or a
        ret nz

        ld a,c                  ; a miss: if it is refused, the run stays as it was
        ld (rl_run_first+1),a
        ld l,b
        ld (rl_run_last+1),hl
        ld l,RL_ENDS
        ld l,(hl)               ; the oldest
        bit 7,l
        jr z,rl_miss_on_screen
        call rl_upload_size
        ld hl,(rl_early_time)
        add hl,de
        ld (rl_early_time),hl
        ld hl,rl_queued_early
        inc (hl)
        jr rl_assign

rl_miss_on_screen:
        ld l,(hl)               ; the oldest but for the mark
        bit 7,l
        ld a,RL_NO_SLOT
        jr z,rl_refuse
        call rl_upload_size
        call rl_take_time
        ld a,RL_NO_TIME
        jr c,rl_refuse

; In: C = the slot, B = the pattern's lines, DE = the upload's time.
rl_assign:
        push de
        ld hl,rl_misses
        call rl_count
        ld h,rl_lines>>8
        ld l,c
        ld (hl),b
        inc h
        ld e,(hl)               ; rl_tenant_low
        inc h
        ld d,(hl)
        exx
        push de
        exx
        ld a,c
        pop bc
        ld (hl),b
        dec h
        ld (hl),c
        ld (bc),a
        ld (rl_run_first+1),a
        inc d
        dec d
        jr z,rl_assign_queue
        ex de,hl
        ld (hl),0
        ld hl,rl_evictions
        call rl_count
rl_assign_queue:
        pop de
        call rl_queue_upload
        ld a,(rl_run_first+1)
        ld h,rl_newer>>8
        ret

rl_refuse:
        pop hl
        ld hl,(rl_run_last+1)
        exx
        jp rl_place_refused

; The frame that was built is now on screen: the older mark goes to the front.
rl_cache_next_frame:
        ld hl,rl_shown_mark
        ld a,(hl)
        xor 1
        ld (hl),a
        xor 1
        ld hl,(rl_run_last+1)
        call rl_request
        ld l,a
        ld (rl_run_last+1),hl
        ret

rl_init_cache:
        ld hl,(rl_config+RL_CONFIG_MAP)
        ld bc,(rl_header+RL_SET_PATTERNS)
        xor a
        call rl_fill
        ld hl,rl_tenant_high+128
        ld c,128
        call rl_fill
        ld hl,rl_lines+128      ; what the slots hold is not known
        ld c,128
        ld a,16
        call rl_fill

        ld a,(rl_header+RL_SET_ROW_BYTES)
        rrca
        rrca
        rrca
        ld c,a                  ; from one slot's number to the next: 1 or 2
        call rl_init_upload
        ld de,(rl_config+RL_CONFIG_FIRST_SLOT)
        ld b,d
        ld d,c
        mul d,e
        ld a,e
        or 0x80
        ld hl,rl_newer+RL_ENDS
rl_init_slot:
        call rl_init_link
        add a,c
        djnz rl_init_slot
        ld a,RL_MARK
        ld (rl_shown_mark),a
        call rl_init_link
        inc a
        call rl_init_link
        ld (rl_run_first+1),a
        ld (rl_run_last+1),hl
        ld a,RL_ENDS

; Lists entry A as newer than entry L. Out: L = A. Changes E.
rl_init_link:
        ld (hl),a
        ld e,l
        ld l,a
        inc h
        ld (hl),e
        dec h
        ret
