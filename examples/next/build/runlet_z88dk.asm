; The runtime as a z88dk module, with the names that runlet.h declares.

; Below a program at 0x8000. Any free RL_VARIABLES_SIZE bytes at a multiple of 256 will do.
RL_VARIABLES:           equ 0x6B00

        SECTION code_user

        PUBLIC _rl_counts, _rl_init, _rl_install, _rl_interrupt, _rl_begin, _rl_add, _rl_present
        PUBLIC _rl_set_shared, _rl_overlap, _rl_play, _rl_animate, _rl_add_all

_rl_counts:             equ rl_counts
_rl_install:            equ rl_install
_rl_interrupt:          equ rl_interrupt
_rl_begin:              equ rl_begin
_rl_present:            equ rl_present
_rl_set_shared:         equ rl_set_shared

_rl_add:
        call rl_add
rl_return_a:
        ld l,a
        ld h,0
        ret

_rl_add_all:
        pop hl
        pop bc
        pop de
        ld b,e
        ex (sp),hl
        jp rl_add_all

_rl_init:
        call rl_init
        jr rl_return_a

_rl_animate:
        call rl_animate
        jr rl_return_a

_rl_overlap:
        pop hl
        pop de
        ex (sp),hl
        call rl_overlap
        jr rl_return_a

_rl_play:
        pop hl
        pop de
        ex (sp),hl
        jp rl_play

        include "runlet.asm"
