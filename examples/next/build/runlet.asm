; runlet's sprite runtime for the ZX Spectrum Next: a pattern cache that is filled by DMA.
; GNU as (-march=z80n), sjasmplus and z88dk's z80asm all take this source.
;
; Before including it, define RL_VARIABLES: the address, a multiple of 256, of RL_VARIABLES_SIZE
; free bytes. The code changes itself, so it must be in RAM. The runtime borrows 0x2000 to 0x3FFF
; to read the set: keep it, its variables, the stack and whatever you pass to it above there.
; rl_add and rl_present put back the page that was there at rl_begin; the others, the one they find.
;
; Unless a routine says otherwise, it changes AF, BC, DE, HL and their alternates, keeps IX, IY
; and the state of interrupts, and must not be called from an interrupt handler.

; This order is fixed: programs that load the assembled binary call these addresses.
rl_jump_table:
        jp rl_init
        jp rl_install
        jp rl_interrupt
        jp rl_begin
        jp rl_add
        jp rl_present
        jp rl_set_shared
        jp rl_overlap
        jp rl_play
        jp rl_animate
        jp rl_add_all

; ---- The structures and constants that a game uses. Words are low byte first.

RL_VARIABLES_SIZE:      equ 0x0D00

; A configuration, for rl_init.
RL_CONFIG_PAGE:         equ 0   ; the first of the consecutive 8 KB pages that hold NAME.dat
RL_CONFIG_MAP:          equ 1   ; word: a free byte for each pattern, at a multiple of 256
RL_CONFIG_FIRST_SPRITE: equ 3   ; the hardware sprites that the runtime may use
RL_CONFIG_SPRITES:      equ 4
RL_CONFIG_FIRST_SLOT:   equ 5   ; and the patterns: of 128 for a 4-bit set, of 64 for an 8-bit one
RL_CONFIG_SLOTS:        equ 6
RL_CONFIG_MARGIN:       equ 7   ; 0 to 32 rows, clipped at the top and bottom to gain blanking time
RL_CONFIG_TIMING:       equ 8   ; when rl_interrupt is called:
RL_AT_LINE_INTERRUPT:   equ 0   ;   from a line interrupt at 224 less the margin, as rl_install does
RL_AT_FRAME_INTERRUPT:  equ 1   ;   from the ULA's interrupt
RL_CONFIG_SIZE:         equ 9

; A sprite, for rl_add, rl_add_all and rl_overlap.
RL_SHAPE:               equ 0   ; word
RL_FLAGS:               equ 2
RL_X:                   equ 3   ; word: the frame's top left; the paper begins at 32, 32
RL_Y:                   equ 5   ; word
RL_COLOUR:              equ 7   ; C64 art: its colour. Other art: added to its palette offsets
RL_SPRITE_SIZE:         equ 8

RL_EXPAND_Y:            equ 0x01
RL_EXPAND_X:            equ 0x02
RL_MIRROR_Y:            equ 0x04
RL_MIRROR_X:            equ 0x08
RL_OWN_COLOUR:          equ 0x10 ; the colour that the shape was drawn in, whatever RL_COLOUR is
RL_DISABLED:            equ 0x80 ; neither shown nor hit

; An actor, for rl_play and rl_animate, is a sprite and then:
RL_STEP:                equ 8   ; word
RL_TIME:                equ 10  ; word
RL_STEPS_LEFT:          equ 12  ; word
RL_ACTOR_SIZE:          equ 14

; What rl_add and rl_init return.
RL_OK:                  equ 0
RL_NO_SPRITE:           equ 1   ; too few hardware sprites are left, or no frame has begun
RL_NO_SLOT:             equ 2   ; this frame uses every pattern slot
RL_NO_TIME:             equ 3   ; the blanking is too short for another upload
RL_NO_SHAPE:            equ 4   ; the set has no such shape
RL_BAD_SET:             equ 5   ; the page does not begin with a NAME.dat of this runtime's format
RL_BAD_CONFIG:          equ 6   ; a range, the margin or the map's address is out of bounds

; Counts since rl_init: words that wrap.
rl_counts:              equ RL_VARIABLES+0x0500
rl_frames:              equ rl_counts+0  ; frames shown
rl_dropped:             equ rl_counts+2  ; four counts of sprites, for RL_NO_SPRITE to RL_NO_SHAPE
rl_deferred:            equ rl_counts+10 ; calls of rl_interrupt at a time when the frame did not fit
rl_requests:            equ rl_counts+12 ; patterns asked for and granted: hits and misses
rl_misses:              equ rl_counts+14
rl_evictions:           equ rl_counts+16

; ---- The Next's ports and registers.

RL_PORT_REGISTER:       equ 0x243B ; selects a NextReg, which the port 0x100 above then reads
RL_PORT_SELECT:         equ 0x303B ; sets both the sprite pointer and the pattern pointer
RL_PORT_ATTRIBUTES:     equ 0x57
RL_PORT_PATTERNS:       equ 0x5B
RL_PORT_DMA:            equ 0x6B

RL_NR_VIDEO:            equ 0x05
RL_NR_SPEED:            equ 0x07
RL_NR_LAYERS:           equ 0x15
RL_NR_SPRITE_CLIP:      equ 0x19
RL_NR_CLIP_INDEX:       equ 0x1C
RL_NR_LINE_HIGH:        equ 0x1E
RL_NR_LINE_LOW:         equ 0x1F
RL_NR_LINE_CONTROL:     equ 0x22
RL_NR_LINE_INTERRUPT:   equ 0x23
RL_NR_PALETTE_INDEX:    equ 0x40
RL_NR_PALETTE_CONTROL:  equ 0x43
RL_NR_PALETTE_VALUE:    equ 0x44
RL_NR_TRANSPARENT:      equ 0x4B
RL_NR_WINDOW:           equ 0x51   ; the page at 0x2000
RL_NR_LINE_OFFSET:      equ 0x64
RL_NR_INTERRUPT_MODE:   equ 0xC0

RL_PENTAGON_LINE:       equ 239    ; where that timing has its frame interrupt
RL_HIDDEN:              equ 0x40   ; attribute byte 3: invisible, and still five bytes long

; Out: A = NextReg A. Changes BC, and leaves that register selected.
rl_read_register:
        ld bc,RL_PORT_REGISTER
        out (c),a
        inc b
        in a,(c)
        ret

; Out: HL = the raster line. Changes AF and BC. With the low byte read first, a line that ends
; between the reads gives a number outside the blanking, which is the safe mistake.
rl_read_line:
        ld a,RL_NR_LINE_LOW
        call rl_read_register
        ld l,a
        ld a,RL_NR_LINE_HIGH
        dec b
        out (c),a
        inc b
        in a,(c)
        and 1
        ld h,a
        ret

; Out: parity is even if interrupts are enabled. Changes A.
rl_interrupt_state:
        ld a,i
        ret pe
        ld a,i                  ; an interrupt during the first reading makes it say "disabled"
        ret

; Calls the routine at IX with interrupts disabled. Changes A first; the result is the routine's.
rl_uninterrupted:
        call rl_interrupt_state
        jp po,rl_call_ix
        di
        call rl_call_ix
        ei
        ret
rl_call_ix:
        jp (ix)

; ---- The layout of NAME.dat, and paging it in. src/next/runtime/set_image.cpp writes it.
; A place in it is counted in blocks of 32 bytes, so that its high byte counts pages.

RL_WINDOW:              equ 0x2000

; The header, at the start.
RL_SET_FORMAT:          equ 1
RL_SET_MAGIC:           equ 0   ; "RLN" and the format
RL_SET_ROW_BYTES:       equ 4   ; of a pattern: 8 or 16
RL_SET_TRANSPARENT:     equ 5
RL_SET_SHAPES:          equ 6   ; word: how many
RL_SET_PATTERNS:        equ 8   ; word: how many
RL_SET_STEPS:           equ 10  ; word: how many
RL_SET_COLOURS:         equ 12  ; word: how many in the palette, 1 to 256
RL_SET_BOXES_AT:        equ 14  ; word: a block
RL_SET_STEPS_AT:        equ 16  ; word: a block
RL_SET_SHAPES_AT:       equ 18  ; a page; the records begin there
RL_SET_C64_BANKS:       equ 19  ; palette banks that hold the shared colours; 0 for other art
RL_SET_SHARED:          equ 20  ; the two shared colours
RL_SET_ANIMATIONS:      equ 22  ; word: how many
RL_SET_REACH:           equ 24  ; two words: the largest side of an expanded shape, and twice that
RL_SET_C64_COLOURS:     equ 32  ; 16 colours, as RL_NR_PALETTE_VALUE takes them
RL_SET_HEADER_SIZE:     equ 64  ; the palette follows, in the same form
RL_SET_PATTERNS_AT:     equ 24  ; the block at which the patterns begin

; Record n begins shape n, and those that continue a shape come after all of these. A record is a
; column of its page, taken as 32 rows of 256 bytes, so that finding it takes no arithmetic. Rows
; are named by the high byte of their address in the window.
RL_RECORD_NEXT:         equ 0x3D ; word: the record that continues the shape, or 0
RL_RECORD_KIND:         equ 0x3F ; 0x20: a group that is a whole shape. 0x40: any other group.
                                 ; 0x41 to 0x44: 1 to 4 more relatives, from the first row
; A group is an anchor and, unless its first row is 0xFF, a relative.
RL_GROUP_ANCHORS:       equ 0x20 ; for each setting of the mirror flags, attribute bytes 0, 2, 1, 4
                                 ; at 0, 0, with bit 8 of X and of Y inverted
RL_GROUP_PATTERN:       equ 0x30 ; the anchor's: a word, and the lines of it that are used
RL_GROUP_RELATIVE:      equ 0x33 ; its pattern, high byte first; attribute bytes 0 to 2; its lines
RL_GROUP_SPRITES:       equ 0x39 ; in the whole shape
RL_GROUP_COLOUR:        equ 0x3A ; the RL_COLOUR that it was drawn in
RL_GROUP_EXPANDS:       equ 0x3B ; the RL_EXPAND flags that it can take: scale 8 is the largest

; A hit box is half a block: the RL_EXPAND flags again, and then for X and for Y three words, which
; are its start, its start when mirrored and its length.

; A step of an animation is a quarter of a block. Step n is the first of animation n.
RL_STEP_SHAPE:          equ 0   ; word
RL_STEP_TICKS:          equ 2   ; word: its length in 1/300 s, at least 1
RL_STEP_NEXT:           equ 4   ; word: the step that follows; they form a ring
RL_STEP_COUNT:          equ 6   ; word: the steps that the animation plays, or 0 if it loops

; Notes the game's page in the window, for rl_leave to put back. Changes AF and BC.
rl_borrow_window:
        ld bc,RL_PORT_REGISTER
        in a,(c)
        push af
        ld a,RL_NR_WINDOW
        call rl_read_register
        ld (rl_leave+3),a
        pop af
        dec b
        out (c),a
        ret

; Pages in block HL. Out: HL = its address. Changes AF and DE.
rl_map_block:
        ld a,(rl_config+RL_CONFIG_PAGE)
        add a,h
        nextreg RL_NR_WINDOW,a
        ld e,l
        ld d,32
        mul d,e
        ld hl,RL_WINDOW
        add hl,de
        ret

; Pages in entry DE of the table at block HL, which has 1 << B entries a block.
; Out: HL = its address. Changes AF, B and DE.
rl_map_entry:
        push de
        bsrl de,b
        add hl,de
        call rl_map_block
        pop de
        ld a,5
        sub b
        ld b,a
        bsla de,b
        ld a,e
        and 31
        add hl,a
        ret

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
rl_scratch:             equ rl_last_was_other+1 ; 16 bytes

; The attribute buffer ends here, so an address with a lower high byte has room for two sprites.
rl_attributes_end:      equ RL_VARIABLES+0x0805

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
        ld bc,rl_scratch-rl_counts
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

; ---- Adding sprites to the frame.

; Set in a shape's kind or a sprite's flags unless it has one or two parts and at most mirrors.
RL_NOT_PLAIN:           equ 0xD3

; Adds a sprite behind those added before it. It is added whole or not at all.
; In: HL = a sprite. Out: A = RL_OK and Z, or why it was dropped.
rl_add:
        ld e,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ex de,hl
rl_next_sprite:
        ld bc,0
        exx
rl_run_last:
        ld hl,0
        exx
rl_shape_pages:
        cp 0
        jr nc,rl_add_other
rl_shapes_page:
        add a,0
        nextreg RL_NR_WINDOW,a
        ld a,b
        cp rl_attributes_end>>8
        jr nc,rl_add_other
        ld h,RL_RECORD_KIND
        ld a,(de)               ; RL_FLAGS
        or (hl)
        test RL_NOT_PLAIN
        jr nz,rl_add_other
        inc de
        call rl_place_group
rl_added:
        ld (rl_next_sprite+1),bc
        exx
        ld (rl_run_last+1),hl
        exx
        jr c,rl_add_failed
        xor a
rl_leave:
        nextreg RL_NR_WINDOW,0
        ret

rl_add_failed:
        or a
        jr rl_leave

rl_add_other:
        push ix
        ld ixh,d
        ld ixl,e
        ld hl,rl_last_was_other
        ld (hl),h
        call rl_add_any
        pop ix
        jr rl_added

; ---- Adding any sprite: larger and blank shapes, every flag, the last hardware sprite.

RL_FROM_FLAGS:          equ -RL_FLAGS   ; IX holds the address of the sprite's RL_FLAGS

; In: BC and HL' as for rl_place_group. Out: carry and A = the reason if it was dropped.
rl_add_any:
        ld a,(ix+RL_FROM_FLAGS+RL_FLAGS)
        or a
        ret m                   ; RL_DISABLED
        ld e,(ix+RL_FROM_FLAGS+RL_SHAPE)
        ld d,(ix+RL_FROM_FLAGS+RL_SHAPE+1)
        ld hl,(rl_header+RL_SET_SHAPES)
        scf
        sbc hl,de
        ld a,RL_NO_SHAPE
        jp c,rl_drop
        call rl_map_shape_record
        ld h,RL_GROUP_SPRITES
        ld a,(hl)
        or a
        ret z
        call rl_sprites_left
        cp (hl)
        ld a,RL_NO_SPRITE
        jp c,rl_drop

rl_add_group:
        ld d,ixh
        ld e,ixl
        ld a,(de)
        inc de
        and RL_MIRROR_X+RL_MIRROR_Y
        or RL_GROUP_ANCHORS
        push bc
        call rl_place_group
        pop de
        jr c,rl_add_undo
        ld a,(ix+RL_FROM_FLAGS+RL_FLAGS)
        test RL_EXPAND_X+RL_EXPAND_Y+RL_OWN_COLOUR
        call nz,rl_adjust_anchor

rl_add_next_record:
        ld h,RL_RECORD_NEXT
        ld e,(hl)
        inc h
        ld d,(hl)
        ld a,d
        or e
        ret z
        call rl_map_shape_record
        ld h,RL_RECORD_KIND
        ld a,(hl)
        and 7
        jr z,rl_add_group
        ld h,RL_WINDOW>>8
rl_add_relative:
        push af
        call rl_place_relative
        pop de
        jr c,rl_add_undo
        inc h
        inc h
        ld a,d
        dec a
        jr nz,rl_add_relative
        jr rl_add_next_record

rl_add_undo:
        push af
        ld a,c
        ld bc,(rl_next_sprite+1)
        sub c
        call rl_count_requests
        pop af
        ret

; Pages in record DE of the shapes. Out: L = its column. Changes AF.
rl_map_shape_record:
        ld a,(rl_shapes_page+1)
        add a,d
        nextreg RL_NR_WINDOW,a
        ld l,e
        ret

; Applies flags A to the anchor whose bytes are at DE. Changes AF, DE and H.
rl_adjust_anchor:
        push ix
        push de
        ld d,a
        ld e,(ix+RL_FROM_FLAGS+RL_COLOUR)
        pop ix
        and RL_OWN_COLOUR
        jr z,rl_expand
        ld h,RL_GROUP_COLOUR
        ld a,(hl)
        sub e
        swapnib
        and 0xF0
        add a,(ix+2)
        ld (ix+2),a

; Expansion doubles the scale, and the anchor's distance from the sprite's corner.
rl_expand:
        ld h,RL_GROUP_EXPANDS
        ld a,d
        and (hl)
        jr z,rl_adjusted
        ld e,a
        ld a,d
        and RL_MIRROR_X+RL_MIRROR_Y
        or RL_GROUP_ANCHORS
        ld h,a
        ld d,(ix+4)
        bit 1,e                 ; RL_EXPAND_X
        jr z,rl_expand_y
        ld a,(hl)
        add a,(ix+0)
        ld (ix+0),a
        inc h
        ld a,(hl)
        adc a,h                 ; as in rl_place_group
        dec h
        and 1
        xor (ix+2)
        ld (ix+2),a
        ld a,d
        add a,0x08
        ld d,a
rl_expand_y:
        bit 0,e                 ; RL_EXPAND_Y
        jr z,rl_expanded
        inc h
        inc h
        ld a,(hl)
        add a,(ix+1)
        ld (ix+1),a
        inc h
        ld a,(hl)
        adc a,h
        and 1
        xor d
        add a,0x02
        ld d,a
rl_expanded:
        ld (ix+4),d
rl_adjusted:
        pop ix
        ret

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

; ---- Writing a group's attribute bytes: most of the time that a frame takes.
; Operands written as 0 are filled in by rl_init, or are variables kept where they are quickest.
; Throughout, L = a record in the window, BC = the next sprite's bytes, HL' = (rl_run_last+1).

; Places a group's anchor, and its first relative if it has one.
; In: A = the row of its anchor for the sprite's mirrors, DE = the sprite's RL_X.
; Out: carry and A = the reason if a pattern was refused. Keeps L if none was.
rl_place_group:
        ld h,a
        ld a,(de)
        inc de
        add a,(hl)
        inc h
        ld (bc),a               ; byte 0
        inc bc
        ld a,(de)
        inc de
        adc a,h                 ; H is odd here, which the record allows for
        and 1                   ; bit 8 of X
        xor (hl)
        inc h
        ex af,af'
        ld a,(de)
        inc de
        add a,(hl)
        inc h
        ld (bc),a               ; byte 1
        inc bc
        ld a,(de)
        inc de
        adc a,h
        and 1                   ; bit 8 of Y
        xor (hl)
        ex af,af'
        ld h,a
        ld a,(de)               ; RL_COLOUR
        swapnib
        and 0xF0
        add a,h
        ld (bc),a               ; byte 2
        inc bc

        ld h,RL_GROUP_PATTERN
        ld e,(hl)
        inc h
        ld a,(hl)
rl_anchor_map:
        add a,0
        ld d,a
        ld a,(de)
        exx
        cp (hl)
        call nz,rl_request
        ld l,a
        exx
        sra a                   ; visible, five bytes, and the pattern but for its lowest bit
        ld (bc),a               ; byte 3
        inc bc
        sbc a,a
        and 0x40
        ld e,a
        ex af,af'
        or e
        ld (bc),a               ; byte 4
        inc bc
        ld h,RL_GROUP_RELATIVE

; In: H = a relative's first row. Out: as rl_place_group, and H = its last row but one.
rl_place_relative:
        ld a,(hl)
rl_relative_map:
        sub 0                   ; adds the map's high byte, and borrows unless A is 0xFF
        jr nc,rl_placed
        ld d,a
        inc h
        ld e,(hl)
        inc h
        ld a,(hl)
        inc h
        ld (bc),a               ; byte 0
        inc bc
        ld a,(hl)
        inc h
        ld (bc),a               ; byte 1
        inc bc
        ld a,(hl)
        ld (bc),a               ; byte 2
        inc bc
        ld a,(de)
        exx
        cp (hl)
        call nz,rl_request
        ld l,a
        exx
        sra a
        ld (bc),a               ; byte 3
        inc bc
        sbc a,a
        and 0x20
        or 0x40
        ld (bc),a               ; byte 4
        inc bc
rl_placed:
        ret
rl_batch_stride:
        add de,0
        dec ixl
        jp nz,rl_batch_next
        jp rl_batch_done

; Where rl_request goes with reason A. It takes back the sprite, and the one before a relative.
rl_place_refused:
        add bc,-3
        ld e,a
        ld a,h
        cp RL_GROUP_PATTERN+1
        jr z,rl_place_dropped
        add bc,-5
        ld hl,rl_requests
        call rl_count
rl_place_dropped:
        ld a,e
        call rl_drop
        jr rl_placed

; Counts a sprite as dropped for reason A. Out: carry. Changes HL.
rl_drop:
        ld hl,rl_dropped-2
        add hl,a
        add hl,a
        call rl_count
        scf
        ret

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

; ---- Testing two hit boxes.

; Tests whether two sprites' hit boxes share a pixel, with their mirrors and expansion. They need
; not have been added, and a disabled one meets nothing. Coordinates count in all 16 bits.
; In: HL, DE = the sprites. Out: A = 1 and NZ if they do, else 0 and Z.
rl_overlap:
        ld a,RL_X
        add hl,a
        add de,a
        call rl_within_reach
        call c,rl_within_reach
        ld a,0
        call c,rl_boxes_meet
        or a
        ret

; Most pairs are too far apart for any shapes of the set to meet. Sets carry unless the
; coordinates at HL and DE are, and moves past them.
rl_within_reach:
        ld a,(de)
        inc de
        sub (hl)
        inc hl
        ld c,a
        ld a,(de)
        inc de
        sbc a,(hl)
        inc hl
        ld b,a
        push hl
        ld hl,(rl_header+RL_SET_REACH)
        add hl,bc
        ld bc,(rl_header+RL_SET_REACH+2)
        or a
        sbc hl,bc
        pop hl
        ret

; In: HL, DE = the RL_COLOUR of each sprite. Out: A = 1 or 0.
rl_boxes_meet:
        push ix
        add de,-RL_COLOUR
        push de
        add hl,-RL_COLOUR
        push hl
        call rl_borrow_window
        exx
        ld hl,rl_scratch
        exx
        pop ix
        call rl_find_box
        pop ix
        call c,rl_find_box
        ld ix,rl_scratch
        call c,rl_spans_meet
        ld ix,rl_scratch+4
        call c,rl_spans_meet
        sbc a,a
        and 1
        pop ix
        jp rl_leave

; Writes the start and the length of sprite IX's box at HL', for X and then for Y.
; Out: carry, unless it is disabled, there is no such shape or it is blank.
rl_find_box:
        ld a,(ix+RL_FLAGS)
        or a
        ret m                   ; RL_DISABLED
        ld e,(ix+RL_SHAPE)
        ld d,(ix+RL_SHAPE+1)
        ld hl,(rl_header+RL_SET_SHAPES)
        scf
        sbc hl,de
        ccf
        ret nc
        ld hl,(rl_header+RL_SET_BOXES_AT)
        ld b,1
        call rl_map_entry
        ld a,(hl)
        inc hl
        or RL_MIRROR_X+RL_MIRROR_Y
        and (ix+RL_FLAGS)
        ld c,a
        call rl_find_span
        sla c                   ; each Y flag is just below its X flag

; Does one axis, and moves HL, HL' and IX on to the next. In: C = its flags, in the places of X's.
rl_find_span:
        push hl
        bit 3,c                 ; RL_MIRROR_X
        jr z,rl_find_start
        inc hl
        inc hl
rl_find_start:
        call rl_read_expanded
        ld l,(ix+RL_X)
        ld h,(ix+RL_X+1)
        add hl,de
        ex (sp),hl
        ld a,4
        add hl,a
        call rl_read_expanded
        push de
        exx
        pop bc
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        exx
        inc ix
        inc ix
        ld a,d
        or e
        add a,255
        ret

; Out: DE = the word at HL, doubled if C has RL_EXPAND_X, and HL is after it.
rl_read_expanded:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        bit 1,c
        ret z
        sla e
        rl d
        ret

; Sets carry if the spans at IX and IX + 8 meet, which is when one starts within the other.
rl_spans_meet:
        ld l,(ix+8)
        ld h,(ix+9)
        ld e,(ix+0)
        ld d,(ix+1)
        or a
        sbc hl,de
        ld a,l
        sub (ix+2)
        ld a,h
        sbc a,(ix+3)
        ret c
        ld e,(ix+10)
        ld d,(ix+11)
        dec de
        add hl,de               ; carries if the first starts less than that length after the second
        ret

; ---- Playing the set's animations.

; Starts an animation, and sets the actor's shape to its first frame.
; In: HL = an actor, DE = the animation. Keeps the alternates.
rl_play:
        push ix
        push hl
        pop ix
        ld (ix+RL_STEP),e
        ld (ix+RL_STEP+1),d
        ld (ix+RL_TIME),0
        ld (ix+RL_TIME+1),0
        call rl_borrow_window
        ld hl,(rl_header+RL_SET_ANIMATIONS)
        scf
        sbc hl,de
        call c,rl_advance_ended
        call rl_enter_step
        jr c,rl_animate_done
        ld a,RL_STEP_COUNT-RL_STEP_TICKS
        add hl,a
        ld a,(hl)
        ld (ix+RL_STEPS_LEFT),a
        inc hl
        ld a,(hl)
        ld (ix+RL_STEPS_LEFT+1),a
        jr rl_animate_done

; Moves an actor's animation on by one frame of the display, at 50 or 60 Hz.
; In: HL = an actor. Out: A = 1 and NZ while it plays; 0 and Z once it has ended, holding its last
; shape, or if there is no such animation. Keeps the alternates.
rl_animate:
        push ix
        push hl
        pop ix
        call rl_borrow_window
        ld e,(ix+RL_TIME)
        ld d,(ix+RL_TIME+1)
        ld a,(rl_tick)
        add de,a
        call rl_advance
rl_animate_done:
        pop ix
        jp rl_leave

; Passes the steps that are over. In: DE = the time since the actor's step began.
rl_advance:
        ld (ix+RL_TIME),e
        ld (ix+RL_TIME+1),d
        call rl_enter_step
        jr c,rl_advance_ended
        ld a,(ix+RL_TIME)
        sub (hl)
        inc hl
        ld e,a
        ld a,(ix+RL_TIME+1)
        sbc a,(hl)
        inc hl
        ld d,a
        jr nc,rl_advance_step
        xor a
        inc a
        ret

rl_advance_step:
        ld c,(ix+RL_STEPS_LEFT)
        ld b,(ix+RL_STEPS_LEFT+1)
        ld a,b
        or c
        jr z,rl_advance_next    ; it loops
        dec bc
        ld (ix+RL_STEPS_LEFT),c
        ld (ix+RL_STEPS_LEFT+1),b
        ld a,b
        or c
        jr z,rl_advance_ended
rl_advance_next:
        ld a,(hl)               ; RL_STEP_NEXT
        ld (ix+RL_STEP),a
        inc hl
        ld a,(hl)
        ld (ix+RL_STEP+1),a
        jr rl_advance

rl_advance_ended:
        ld (ix+RL_STEP),0xFF
        ld (ix+RL_STEP+1),0xFF
        xor a
        ret

; Gives actor IX the shape of its step. Out: HL = that step's RL_STEP_TICKS, or carry if there is none.
rl_enter_step:
        ld e,(ix+RL_STEP)
        ld d,(ix+RL_STEP+1)
        ld hl,(rl_header+RL_SET_STEPS)
        scf
        sbc hl,de
        ret c
        ld hl,(rl_header+RL_SET_STEPS_AT)
        ld b,2
        call rl_map_entry
        ld a,(hl)
        ld (ix+RL_SHAPE),a
        inc hl
        ld a,(hl)
        ld (ix+RL_SHAPE+1),a
        inc hl
        or a
        ret

