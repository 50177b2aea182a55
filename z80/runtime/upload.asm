; ---- The queue of uploads, and sending it by DMA.
; An entry is the source's page, the byte for RL_PORT_SELECT, the source's address and the length.

RL_DMA_BLOCK:           equ 0x7D ; memory to port; the source and the length follow
RL_DMA_LOAD:            equ 0xCF
RL_DMA_START:           equ 0x87
RL_DMA_PORT:            equ 0xAD ; continuous; the port follows

; The game may have left the DMA in any state.
rl_dma_setup:
        defb 0xC3               ; reset
        defb 0x54,0x02          ; from rising addresses in memory, 2 T each
        defb 0x68,0x02          ; to one port, 2 T each
        defb 0x82               ; once
        defb RL_DMA_PORT,RL_PORT_PATTERNS,0
RL_DMA_SETUP_SIZE:      equ $-rl_dma_setup

; Fits rl_queue_upload to the set. In: C = a pattern's size in 128 bytes. Keeps C.
rl_init_upload:
        ld a,(rl_header+RL_SET_ROW_BYTES)
        ld (rl_row_bytes+1),a
        ld b,c
        inc b
        ld a,b
        ld (rl_pattern_shift+1),a
        ld de,(rl_config+RL_CONFIG_MAP)
        bsla de,b
        ld a,(rl_config+RL_CONFIG_PAGE)
        ld h,a
        ld l,RL_SET_PATTERNS_AT
        or a
        sbc hl,de
        ld (rl_pattern_base+1),hl
        ret

; An upload covers the lines that the pattern or the slot's last tenant uses.
; In: L = the slot, HL' as for rl_request. Out: C = the slot, B = those lines, DE = the time.
rl_upload_size:
        ld c,l
        ld h,rl_lines>>8
        exx
        inc h
        ld a,(hl)
        dec h
        exx
        ld b,a
        ld e,a
        cp (hl)
        jr nc,rl_row_bytes
        ld e,(hl)
rl_row_bytes:
        ld d,0
        mul d,e
        add de,RL_UPLOAD_TIME
        ret

; In: A = the slot, BC = the pattern's byte in the map, DE = the upload's time.
rl_queue_upload:
        add de,-RL_UPLOAD_TIME
        push de
        ld d,b
        ld e,c
rl_pattern_shift:
        ld b,0
        bsla de,b
rl_pattern_base:
        ld hl,0
        add hl,de
        ex de,hl                ; the pattern's block, counted from page 0
        ld hl,(rl_queue_end)
        ld (hl),d
        inc hl
        rrca                    ; the port takes a pattern's lowest bit in bit 7, and ignores bit 6
        ld (hl),a
        inc hl
        ld d,32
        mul d,e
        set 5,d                 ; + RL_WINDOW
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (rl_queue_end),hl
        ld hl,rl_queued
        inc (hl)
        ret

; Sends the first D uploads, at least one, and takes them off the queue. The DMA must have been
; reset. Changes AF, BC, DE, HL and the window.
rl_upload:
        ld hl,rl_queued
        ld a,(hl)
        sub d
        ld (hl),a
        ld hl,(rl_queue_start)
        ld b,RL_PORT_SELECT>>8
        ld e,RL_DMA_BLOCK
rl_upload_next:
        ld a,(hl)
        inc hl
        nextreg RL_NR_WINDOW,a
        ld c,RL_PORT_SELECT&255
        outinb
        ld c,RL_PORT_DMA
        out (c),e
        outinb
        outinb
        outinb
        outinb
        ld a,RL_DMA_LOAD
        out (RL_PORT_DMA),a
        ld a,RL_DMA_START
        out (RL_PORT_DMA),a
        dec d
        jp nz,rl_upload_next
        ld (rl_queue_start),hl
        ret

; Aims the DMA at the patterns. Changes the flags, BC and HL.
rl_reset_dma:
        ld hl,rl_dma_setup
        ld bc,256*RL_DMA_SETUP_SIZE+RL_PORT_DMA
        otir
        ret

; Sends the attribute buffer, with a DMA that has been reset. Changes AF, BC, DE and HL.
rl_upload_attributes:
        ld de,(rl_attribute_bytes)
        ld a,d
        or e
        ret z
        ld a,(rl_config+RL_CONFIG_FIRST_SPRITE)
        ld bc,RL_PORT_SELECT
        out (c),a
        ld c,RL_PORT_DMA
        ld hl,rl_dma_attributes
        outinb
        outinb
        outinb
        outinb
        ld hl,rl_first_sprite
        outinb
        outinb
        out (c),e
        out (c),d
        ld a,RL_DMA_LOAD
        out (c),a
        ld a,RL_DMA_START
        out (c),a
        ret
rl_dma_attributes:
        defb RL_DMA_PORT,RL_PORT_ATTRIBUTES,0,RL_DMA_BLOCK

; When the blanking is too short for the whole queue, rl_present fills the slots off screen itself.
rl_upload_early:
        push ix
        ld ix,rl_upload_one
        ld bc,RL_PORT_REGISTER
        in a,(c)
        push af
rl_upload_early_next:
        call rl_avoid_interrupts
        call rl_uninterrupted
        ld hl,rl_queued_early
        dec (hl)
        jr nz,rl_upload_early_next
        pop af
        ld bc,RL_PORT_REGISTER
        out (c),a
        pop ix
        ret

rl_upload_one:
        call rl_reset_dma
        ld d,1
        call rl_upload
        jp rl_leave

; An interrupt that falls within an upload is lost, so this waits while one of ours or the ULA's is
; near. Changes AF, BC and HL.
rl_avoid_interrupts:
        ld a,RL_NR_LINE_LOW
        call rl_read_register
        ld l,a
        call rl_first_blank_line
        sub l
        cp 3
        jr c,rl_avoid_interrupts
        ld a,(rl_ula_line)
        sub l
        cp 3
        jr c,rl_avoid_interrupts
        ld a,RL_PENTAGON_LINE
        sub l
        cp 3
        jr c,rl_avoid_interrupts
        ret
