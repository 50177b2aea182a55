; The runtime as a binary for address 0x6000. It ends below its variables, which end at 0x7800.

RL_VARIABLES:           equ 0x6B00

        include "runlet.asm"
