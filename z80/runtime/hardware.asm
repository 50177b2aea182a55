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
