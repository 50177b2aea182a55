/* runlet's sprite runtime, for z88dk. Build with runlet_z88dk.asm; runlet.asm has the details. */
#ifndef RUNLET_NEXT_H
#define RUNLET_NEXT_H

#include <stdint.h>

/* When rl_interrupt is called. */
#define RL_AT_LINE_INTERRUPT 0
#define RL_AT_FRAME_INTERRUPT 1

typedef struct {
  uint8_t page; /* the first of the consecutive 8 KB pages that hold NAME.dat */
  uint8_t* map; /* a free byte for each pattern, at a multiple of 256 from 0x4000 up */
  uint8_t first_sprite;
  uint8_t sprites;
  uint8_t first_slot;
  uint8_t slots;  /* of 128 for a 4-bit set, of 64 for an 8-bit one */
  uint8_t margin; /* 0 to 32 rows, clipped at the top and bottom to gain blanking time */
  uint8_t timing;
} rl_config_t;

/* The first multiple of 256 in a buffer, which must be 255 bytes longer than the map. */
#define RL_ALIGN(buffer) ((uint8_t*)(((uint16_t)(buffer) + 255) & 0xFF00))

#define RL_EXPAND_Y 0x01
#define RL_EXPAND_X 0x02
#define RL_MIRROR_Y 0x04
#define RL_MIRROR_X 0x08
#define RL_OWN_COLOUR 0x10
#define RL_DISABLED 0x80

typedef struct {
  uint16_t shape;
  uint8_t flags;
  int16_t x; /* the frame's top left; the paper begins at 32, 32 */
  int16_t y;
  uint8_t colour; /* C64 art: its colour. Other art: added to its palette offsets */
} rl_sprite_t;

typedef struct {
  rl_sprite_t sprite;
  uint16_t step; /* these are the runtime's */
  uint16_t time;
  uint16_t steps_left;
} rl_actor_t;

/* What rl_add and rl_init return. */
#define RL_OK 0
#define RL_NO_SPRITE 1
#define RL_NO_SLOT 2
#define RL_NO_TIME 3
#define RL_NO_SHAPE 4
#define RL_BAD_SET 5
#define RL_BAD_CONFIG 6

typedef struct {
  uint16_t frames;
  uint16_t dropped[4]; /* sprites, by rl_add's result less 1 */
  uint16_t deferred;
  uint16_t requests;
  uint16_t misses;
  uint16_t evictions;
} rl_counts_t;

extern volatile rl_counts_t rl_counts;

/* Starts the runtime on a set. */
extern uint8_t rl_init(const rl_config_t* config) __z88dk_fastcall;
/* Takes over interrupts. `hook` is a void function to call on every frame, or null. */
extern void rl_install(void* hook) __z88dk_fastcall;
/* For a handler of the game's own, in place of rl_install. */
extern void rl_interrupt(void);

/* Begins a frame, once the last is on screen. */
extern void rl_begin(void);
/* Adds a sprite behind the others, or says why not. */
extern uint8_t rl_add(const rl_sprite_t* sprite) __z88dk_fastcall;
/* Adds `count` sprites or actors that lie `stride` bytes apart, faster than rl_add would. */
extern void rl_add_all(const void* first, uint16_t count, uint16_t stride) __smallc __z88dk_callee;
/* Has the frame shown at the next blanking. */
extern void rl_present(void);

/* Sets the shared colours of C64 art: rl_set_shared(RL_SHARED(11, 1)). */
extern void rl_set_shared(uint16_t colours) __z88dk_fastcall;
#define RL_SHARED(first, second) ((first) | (uint16_t)(second) << 8)

/* Whether two sprites' hit boxes share a pixel. */
extern uint8_t rl_overlap(const rl_sprite_t* a, const rl_sprite_t* b) __smallc __z88dk_callee;

/* Starts an animation. */
extern void rl_play(rl_actor_t* actor, uint16_t animation) __smallc __z88dk_callee;
/* Moves it on by one frame of the display. Returns 0 once it has ended. */
extern uint8_t rl_animate(rl_actor_t* actor) __z88dk_fastcall;

#endif
