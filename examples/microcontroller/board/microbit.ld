/* qemu's "microbit" machine. A program that needs more RAM defines ram_size, and tells qemu. */
MEMORY {
  flash (rx) : ORIGIN = 0, LENGTH = 256K
  ram (rw) : ORIGIN = 0x20000000, LENGTH = DEFINED(ram_size) ? ram_size : 16K
}
ENTRY(reset)

SECTIONS {
  .text : {
    LONG(ORIGIN(ram) + LENGTH(ram)) /* the first stack pointer */
    KEEP(*(.vectors))
    *(.text .text.* .rodata .rodata.*)
    . = ALIGN(4);
    constructors_start = .;
    KEEP(*(.init_array*))
    constructors_end = .;
  } > flash
  .data : { data_start = .; *(.data .data.*) . = ALIGN(4); data_end = .; } > ram AT > flash
  data_image = LOADADDR(.data);
  .bss : { *(.bss .bss.* COMMON) bss_end = .; } > ram
  /DISCARD/ : { *(.ARM.exidx*) }
}
