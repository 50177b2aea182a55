; ---- The variables, in RL_VARIABLES_SIZE bytes.

rl_vectors:             equ RL_VARIABLES        ; IM 2's 257 bytes, and its jump in the next 256
rl_queue:               equ RL_VARIABLES+0x0200 ; 128 uploads of 6 bytes

; After rl_counts:
rl_state:               equ rl_counts+18
RL_IDLE:                equ 0
RL_BUILDING:            equ 1
RL_PENDING:             equ 2           ; presented, and not yet shown
rl_config:              equ rl_state+1
rl_header:              equ rl_config+RL_CONFIG_SIZE
rl_first_sprite:        equ rl_header+RL_SET_HEADER_SIZE ; word: where the attribute buffer begins
rl_sprites_shown:       equ rl_first_sprite+2
rl_attribute_bytes:     equ rl_sprites_shown+1  ; word: how many the pending frame sends
rl_queue_start:         equ rl_attribute_bytes+2 ; word
rl_queue_end:           equ rl_queue_start+2    ; word
rl_queued:              equ rl_queue_end+2
rl_queued_early:        equ rl_queued+1         ; the first so many are for slots off screen
rl_early_time:          equ rl_queued_early+1   ; word: what those take
rl_blanking_time:       equ rl_early_time+2     ; word: what any frame has for uploads
rl_time_left:           equ rl_blanking_time+2  ; word: of that, after those that need the blanking
rl_due_line:            equ rl_time_left+2      ; where rl_interrupt is expected
rl_ula_line:            equ rl_due_line+1       ; where the frame interrupt comes
rl_last_line:           equ rl_ula_line+1       ; word: the last at which the pending frame fits
rl_shown_mark:          equ rl_last_line+2
rl_shared_wanted:       equ rl_shown_mark+1     ; word; those in force are in rl_header
rl_shared_due:          equ rl_shared_wanted+2
rl_tick:                equ rl_shared_due+1     ; a frame's length in 1/300 s
rl_last_was_other:      equ rl_tick+1           ; not 0 after a sprite that was not plain
rl_state_end:           equ rl_last_was_other+1 ; at most RL_VARIABLES+0x0585

; The attribute buffer ends here, so an address with a lower high byte has room for two sprites.
rl_attributes_end:      equ RL_VARIABLES+0x0805
rl_scratch:             equ RL_VARIABLES+0x0810 ; 16 bytes

; Tables with an entry for each slot. A slot's number is 0x80 + its 4-bit pattern number.
rl_newer:               equ RL_VARIABLES+0x0800 ; the list, in both directions
rl_older:               equ RL_VARIABLES+0x0900
rl_lines:               equ RL_VARIABLES+0x0A00 ; from this line on, the slot is clear
rl_tenant_low:          equ RL_VARIABLES+0x0B00 ; the address of its pattern's byte in the map, or 0
rl_tenant_high:         equ RL_VARIABLES+0x0C00

; Three more entries on the list.
RL_ENDS:                equ 0x7D        ; between the newest and the oldest
RL_MARK:                equ 0x7E        ; this and the next: where the last two frames began

; Time is counted in the 5 T that the DMA takes for a byte.
RL_LINE_TIME:           equ 358         ; the shortest line of any video timing
RL_FRAME_TIME:          equ 270         ; for any frame, apart from its bytes
RL_UPLOAD_TIME:         equ 48          ; for an upload, apart from its bytes
RL_SHARED_TIME:         equ 960         ; for the shared colours

; Adds 1 to the count at HL. Changes the flags and HL.
rl_count:
        inc (hl)
        ret nz
        inc hl
        inc (hl)
        ret

; Takes DE from rl_time_left, or sets carry if there is less. Changes HL.
rl_take_time:
        ld hl,(rl_time_left)
        or a
        sbc hl,de
        ret c
        ld (rl_time_left),hl
        ret

; Sets BC bytes from HL to A. Changes BC, DE and HL.
rl_fill:
        ld e,a
rl_fill_next:
        ld a,b
        or c
        ld a,e
        ret z
        ld (hl),a
        inc hl
        dec bc
        jr rl_fill_next
