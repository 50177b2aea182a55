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
