; ---- The layout of NAME.dat, and paging it in. src/next/runtime/set_image.cpp writes it.
; A place in it is a record number: records are 32 bytes, so its high byte counts pages.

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
RL_SET_BOXES_AT:        equ 14  ; word: a record number
RL_SET_STEPS_AT:        equ 16  ; word: a record number
RL_SET_SHAPES_AT:       equ 18  ; a page; record n from there is the first group of shape n
RL_SET_C64_BANKS:       equ 19  ; palette banks that hold the shared colours; 0 for other art
RL_SET_SHARED:          equ 20  ; the two shared colours
RL_SET_ANIMATIONS:      equ 22  ; word: how many
RL_SET_C64_COLOURS:     equ 32  ; 16 colours, as RL_NR_PALETTE_VALUE takes them
RL_SET_HEADER_SIZE:     equ 64  ; the palette follows, in the same form
RL_SET_PATTERNS_AT:     equ 24  ; the record at which the patterns begin

; A group is a record: an anchor and its relatives. A pattern is given as its number (a word) and
; the rows that it uses. A relative is a pattern and attribute bytes 0 to 2.
RL_GROUP_KIND:          equ 0   ; RL_GROUP_ANCHORS, and 0x80 more unless it is a whole shape of 1 or 2 parts
RL_GROUP_PATTERN:       equ 1   ; the anchor's
RL_GROUP_PAIR:          equ 4   ; 1 if the shape has two parts: the relative follows. If 0:
RL_GROUP_RELATIVES:     equ 5   ;   how many, the page of their list and its address (a word)
RL_GROUP_NEXT:          equ 9   ;   word: the record of the shape's next group, or 0
RL_GROUP_SPRITES:       equ 11  ; in the whole shape
RL_GROUP_COLOUR:        equ 12  ; the RL_COLOUR that it was drawn in
RL_GROUP_EXPANDS:       equ 13  ; the RL_EXPAND flags that it can take: scale 8 is the largest
RL_GROUP_ANCHORS:       equ 16  ; for each setting of the mirror flags, attribute bytes 0, 2, 1, 4 at 0, 0

; A hit box is half a record: the RL_EXPAND flags again, and then for X and for Y three words, which
; are its start, its start when mirrored and its length.

; A step of an animation is a quarter of a record. Step n is the first of animation n.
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

; Pages in record HL. Out: HL = its address. Changes AF and DE.
rl_map_record:
        ld a,(rl_config+RL_CONFIG_PAGE)
        add a,h
        nextreg RL_NR_WINDOW,a
        ld e,l
        ld d,32
        mul d,e
        ld hl,RL_WINDOW
        add hl,de
        ret

; Pages in entry DE of the table at record HL, which has 1 << B entries a record.
; Out: HL = its address. Changes AF, B and DE.
rl_map_entry:
        push de
        bsrl de,b
        add hl,de
        call rl_map_record
        pop de
        ld a,5
        sub b
        ld b,a
        bsla de,b
        ld a,e
        and 31
        add hl,a
        ret
