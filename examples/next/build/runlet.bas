' runlet's sprite runtime, for NextBuild. It calls the jump table of runlet.bin, which must be at
' 0x6000 and uses memory up to 0x77FF. The structures are those at the top of runlet.asm.

#define RL_EXPAND_Y 1
#define RL_EXPAND_X 2
#define RL_MIRROR_Y 4
#define RL_MIRROR_X 8
#define RL_OWN_COLOUR 16
#define RL_DISABLED 128

' Starts the runtime with every sprite and `slots` patterns: 128 for a 4-bit set, 64 for an 8-bit
' one. The map is at 0x7800, where there is room for a set of 2,048 patterns. Returns 0 if all is well.
function RlInit(page as ubyte, slots as ubyte, margin as ubyte) as ubyte
  dim config(8) as ubyte => {0, $00, $78, 0, 128, 0, 0, 0, 0}
  config(0) = page
  config(6) = slots
  config(7) = margin
  return RlInitFrom(@config(0))
end function

' The same, from the address of a whole configuration.
function fastcall RlInitFrom(config as uinteger) as ubyte
  asm
    call $6000
  end asm
end function

' Takes over interrupts. `hook` is the address of a routine to call on every frame, or 0.
sub fastcall RlInstall(hook as uinteger)
  asm
    call $6003
  end asm
end sub

' For a handler of the game's own, in place of RlInstall.
sub fastcall RlInterrupt()
  asm
    call $6006
  end asm
end sub

sub fastcall RlBegin()
  asm
    call $6009
  end asm
end sub

' Fills in the sprite, or the sprite of the actor, at an address.
sub RlSet(sprite as uinteger, shape as uinteger, x as integer, y as integer, flags as ubyte, colour as ubyte)
  poke uinteger sprite, shape
  poke sprite + 2, flags
  poke integer sprite + 3, x
  poke integer sprite + 5, y
  poke sprite + 7, colour
end sub

' Adds the sprite behind the others. Returns 0, or why it was dropped.
function fastcall RlAdd(sprite as uinteger) as ubyte
  asm
    call $600C
  end asm
end function

' Adds `count` sprites or actors that lie `stride` bytes apart, faster than RlAdd would.
sub RlAddAll(first as uinteger, count as ubyte, stride as ubyte)
  asm
    ld l,(ix+4)
    ld h,(ix+5)
    ld b,(ix+7)
    ld c,(ix+9)
    call $601E
  end asm
end sub

sub fastcall RlPresent()
  asm
    call $600F
  end asm
end sub

sub RlSetShared(first as ubyte, second as ubyte)
  asm
    ld l,(ix+5)
    ld h,(ix+7)
    call $6012
  end asm
end sub

function fastcall RlOverlap(a as uinteger, b as uinteger) as ubyte
  asm
    pop bc
    pop de
    push bc
    call $6015
  end asm
end function

sub fastcall RlPlay(actor as uinteger, animation as uinteger)
  asm
    pop bc
    pop de
    push bc
    call $6018
  end asm
end sub

' Returns 0 once the actor's animation has ended.
function fastcall RlAnimate(actor as uinteger) as ubyte
  asm
    call $601B
  end asm
end function
