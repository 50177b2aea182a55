; runlet's sprite runtime for the ZX Spectrum Next: a pattern cache that is filled by DMA.
; It keeps to the syntax that GNU as (-march=z80n), sjasmplus and z88dk's z80asm share.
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

        include "runtime/api.asm"
        include "runtime/hardware.asm"
        include "runtime/set.asm"
        include "runtime/variables.asm"
        include "runtime/init.asm"
        include "runtime/frame.asm"
        include "runtime/add.asm"
        include "runtime/add_any.asm"
        include "runtime/add_all.asm"
        include "runtime/place.asm"
        include "runtime/cache.asm"
        include "runtime/upload.asm"
        include "runtime/interrupt.asm"
        include "runtime/colours.asm"
        include "runtime/overlap.asm"
        include "runtime/animate.asm"
