/* Made by runlet next. Define ART_NO_TABLES to have only the constants. */
#ifndef ART_NEXT_SET_H
#define ART_NEXT_SET_H

#include <stdint.h>

#define ART_BITS 4
#define ART_TRANSPARENT 0
#define ART_PATTERNS 71
#define ART_COLOURS 256
#define ART_SHAPES 44
#define ART_ANIMATIONS 12
#define ART_SHARED_1 11
#define ART_SHARED_2 1
#define ART_SHAPE_C64_0 0
#define ART_SHAPE_C64_1 1
#define ART_SHAPE_C64_2 2
#define ART_SHAPE_C64_3 3
#define ART_SHAPE_C64_4 4
#define ART_SHAPE_C64_5 5
#define ART_SHAPE_C64_6 6
#define ART_SHAPE_C64_7 7
#define ART_SHAPE_C64_8 8
#define ART_SHAPE_C64_9 9
#define ART_SHAPE_C64_10 10
#define ART_SHAPE_C64_11 11
#define ART_SHAPE_C64_12 12
#define ART_SHAPE_C64_13 13
#define ART_SHAPE_C64_14 14
#define ART_SHAPE_C64_15 15
#define ART_SHAPE_C64_16 16
#define ART_SHAPE_C64_17 17
#define ART_SHAPE_C64_18 18
#define ART_SHAPE_C64_19 19
#define ART_SHAPE_C64_20 20
#define ART_SHAPE_C64_21 21
#define ART_SHAPE_C64_22 22
#define ART_SHAPE_C64_23 23
#define ART_SHAPE_C64_24 24
#define ART_SHAPE_C64_25 25
#define ART_SHAPE_C64_26 26
#define ART_SHAPE_C64_27 27
#define ART_SHAPE_C64_28 28
#define ART_SHAPE_C64_29 29
#define ART_SHAPE_C64_30 30
#define ART_SHAPE_C64_31 31
#define ART_SHAPE_C64_32 32
#define ART_SHAPE_C64_33 33
#define ART_SHAPE_C64_34 34
#define ART_SHAPE_C64_35 35
#define ART_SHAPE_C64_36 36
#define ART_SHAPE_C64_37 37
#define ART_SHAPE_C64_38 38
#define ART_SHAPE_C64_39 39
#define ART_SHAPE_C64_40 40
#define ART_SHAPE_C64_41 41
#define ART_SHAPE_C64_42 42
#define ART_SHAPE_C64_43 43
#define ART_ANIMATION_C64_ANIMATION_0 0
#define ART_ANIMATION_C64_ANIMATION_1 1
#define ART_ANIMATION_C64_ANIMATION_2 2
#define ART_ANIMATION_C64_ANIMATION_3 3
#define ART_ANIMATION_C64_ANIMATION_4 4
#define ART_ANIMATION_C64_ANIMATION_5 5
#define ART_ANIMATION_C64_ANIMATION_6 6
#define ART_ANIMATION_C64_ANIMATION_7 7
#define ART_ANIMATION_C64_ANIMATION_8 8
#define ART_ANIMATION_C64_ANIMATION_9 9
#define ART_ANIMATION_C64_ANIMATION_10 10
#define ART_ANIMATION_C64_ANIMATION_11 11

#ifndef ART_NO_TABLES

/* Each shape's run of parts. */
typedef struct { uint16_t first_part, parts, width, height; } ART_row_shapes;
static const ART_row_shapes ART_table_shapes[] = {
  {0, 2, 24, 21},
  {2, 2, 24, 21},
  {4, 2, 24, 21},
  {6, 2, 24, 21},
  {8, 2, 24, 21},
  {10, 2, 24, 21},
  {12, 2, 24, 21},
  {14, 2, 24, 21},
  {16, 3, 24, 21},
  {19, 2, 24, 21},
  {21, 2, 24, 21},
  {23, 2, 24, 21},
  {25, 2, 24, 21},
  {27, 2, 24, 21},
  {29, 3, 24, 21},
  {32, 2, 24, 21},
  {34, 2, 24, 21},
  {36, 1, 24, 21},
  {37, 1, 24, 21},
  {38, 1, 24, 21},
  {39, 2, 24, 21},
  {41, 3, 24, 21},
  {44, 2, 24, 21},
  {46, 1, 24, 21},
  {47, 1, 24, 21},
  {48, 1, 24, 21},
  {49, 2, 24, 21},
  {51, 2, 24, 21},
  {53, 1, 24, 21},
  {54, 1, 24, 21},
  {55, 1, 24, 21},
  {56, 2, 24, 21},
  {58, 2, 24, 21},
  {60, 2, 24, 21},
  {62, 2, 24, 21},
  {64, 2, 24, 21},
  {66, 2, 24, 21},
  {68, 2, 24, 21},
  {70, 2, 24, 21},
  {72, 2, 24, 21},
  {74, 2, 24, 21},
  {76, 2, 24, 21},
  {78, 2, 24, 21},
  {80, 2, 24, 21},
};

/* Each shape's pivot and hit box, from its top left. */
typedef struct { int16_t pivot_x, pivot_y, box_x, box_y, box_width, box_height; } ART_row_places;
static const ART_row_places ART_table_places[] = {
  {0, 0, 2, 0, 20, 20},
  {0, 0, 2, 0, 20, 21},
  {0, 0, 0, 0, 24, 20},
  {0, 0, 0, 0, 24, 20},
  {0, 0, 2, 1, 20, 19},
  {0, 0, 2, 1, 20, 19},
  {0, 0, 0, 0, 24, 21},
  {0, 0, 0, 0, 24, 21},
  {0, 0, 1, 0, 22, 21},
  {0, 0, 0, 1, 24, 19},
  {0, 0, 2, 0, 20, 21},
  {0, 0, 4, 0, 16, 21},
  {0, 0, 10, 1, 4, 19},
  {0, 0, 4, 0, 16, 21},
  {0, 0, 1, 0, 22, 21},
  {0, 0, 1, 0, 22, 21},
  {0, 0, 1, 0, 22, 21},
  {0, 0, 0, 2, 24, 13},
  {0, 0, 0, 4, 24, 11},
  {0, 0, 0, 4, 24, 14},
  {0, 0, 2, 1, 20, 19},
  {0, 0, 1, 1, 22, 20},
  {0, 0, 3, 3, 18, 16},
  {0, 0, 0, 3, 24, 15},
  {0, 0, 0, 3, 24, 15},
  {0, 0, 0, 3, 24, 15},
  {0, 0, 2, 1, 20, 18},
  {0, 0, 3, 0, 19, 21},
  {0, 0, 0, 2, 24, 16},
  {0, 0, 0, 2, 24, 16},
  {0, 0, 0, 2, 24, 16},
  {0, 0, 2, 1, 20, 18},
  {0, 0, 3, 1, 20, 19},
  {0, 0, 2, 2, 20, 18},
  {0, 0, 1, 1, 20, 19},
  {0, 0, 0, 2, 24, 17},
  {0, 0, 0, 0, 24, 21},
  {0, 0, 0, 0, 24, 21},
  {0, 0, 0, 0, 24, 21},
  {0, 0, 0, 0, 24, 21},
  {0, 0, 0, 3, 24, 15},
  {0, 0, 0, 2, 24, 17},
  {0, 0, 0, 5, 24, 11},
  {0, 0, 0, 0, 24, 21},
};

/* Each part's attribute bytes, with its shape at 0, 0. */
typedef struct { uint8_t x, y, look, pattern, mode; } ART_row_attributes;
static const ART_row_attributes ART_table_attributes[] = {
  {2, 0, 160, 192, 168},
  {0, 16, 1, 192, 96},
  {2, 0, 160, 192, 168},
  {0, 16, 1, 193, 64},
  {0, 4, 80, 193, 232},
  {2, 252, 1, 194, 64},
  {0, 4, 80, 194, 232},
  {2, 252, 1, 194, 64},
  {2, 4, 48, 195, 168},
  {1, 253, 1, 195, 96},
  {2, 4, 48, 196, 168},
  {1, 253, 1, 195, 96},
  {0, 0, 224, 196, 232},
  {2, 16, 1, 197, 64},
  {0, 0, 224, 196, 232},
  {250, 16, 9, 197, 64},
  {3, 0, 112, 197, 224},
  {254, 5, 1, 198, 64},
  {14, 6, 1, 198, 96},
  {0, 1, 32, 199, 168},
  {3, 16, 1, 199, 96},
  {2, 0, 112, 200, 168},
  {1, 16, 1, 200, 96},
  {4, 0, 112, 201, 160},
  {2, 16, 1, 201, 96},
  {10, 1, 112, 202, 160},
  {0, 16, 1, 202, 96},
  {4, 0, 112, 203, 160},
  {2, 16, 1, 203, 96},
  {3, 0, 240, 204, 160},
  {254, 8, 1, 204, 96},
  {14, 8, 1, 205, 64},
  {7, 0, 240, 205, 224},
  {250, 5, 1, 206, 64},
  {1, 0, 248, 205, 224},
  {250, 5, 1, 206, 64},
  {0, 2, 64, 206, 232},
  {0, 4, 64, 207, 168},
  {0, 4, 64, 207, 232},
  {2, 1, 208, 208, 168},
  {1, 16, 1, 208, 96},
  {1, 1, 160, 209, 160},
  {16, 0, 1, 209, 96},
  {8, 16, 1, 210, 64},
  {3, 3, 160, 210, 224},
  {16, 1, 1, 211, 64},
  {0, 3, 128, 211, 232},
  {0, 3, 128, 212, 168},
  {0, 3, 128, 212, 232},
  {2, 1, 240, 213, 168},
  {2, 16, 1, 213, 96},
  {3, 0, 48, 214, 160},
  {3, 5, 1, 214, 96},
  {0, 2, 128, 215, 168},
  {0, 2, 128, 215, 232},
  {0, 2, 112, 216, 168},
  {2, 1, 112, 216, 224},
  {4, 6, 1, 217, 64},
  {3, 1, 112, 217, 224},
  {10, 8, 1, 218, 64},
  {2, 4, 116, 216, 224},
  {4, 6, 1, 217, 64},
  {5, 1, 120, 217, 224},
  {10, 8, 1, 218, 64},
  {0, 2, 80, 218, 232},
  {0, 16, 1, 219, 64},
  {0, 0, 32, 219, 232},
  {1, 16, 1, 220, 64},
  {0, 0, 32, 220, 232},
  {1, 16, 1, 221, 64},
  {0, 0, 32, 221, 232},
  {1, 16, 1, 222, 64},
  {0, 0, 32, 222, 232},
  {1, 16, 1, 223, 64},
  {0, 3, 224, 223, 224},
  {16, 1, 1, 224, 64},
  {0, 2, 48, 224, 232},
  {5, 16, 1, 225, 64},
  {0, 5, 16, 225, 224},
  {16, 4, 1, 226, 64},
  {0, 0, 80, 226, 232},
  {0, 16, 1, 227, 64},
};

/* Each part's pattern in the .spr file. */
typedef struct { uint16_t pattern; } ART_row_patterns;
static const ART_row_patterns ART_table_patterns[] = {
  {0},
  {1},
  {0},
  {2},
  {3},
  {4},
  {5},
  {4},
  {6},
  {7},
  {8},
  {7},
  {9},
  {10},
  {9},
  {10},
  {11},
  {12},
  {13},
  {14},
  {15},
  {16},
  {17},
  {18},
  {19},
  {20},
  {21},
  {22},
  {23},
  {24},
  {25},
  {26},
  {27},
  {28},
  {27},
  {28},
  {29},
  {30},
  {31},
  {32},
  {33},
  {34},
  {35},
  {36},
  {37},
  {38},
  {39},
  {40},
  {41},
  {42},
  {43},
  {44},
  {45},
  {46},
  {47},
  {48},
  {49},
  {50},
  {51},
  {52},
  {49},
  {50},
  {51},
  {52},
  {53},
  {54},
  {55},
  {56},
  {57},
  {58},
  {59},
  {60},
  {61},
  {62},
  {63},
  {64},
  {65},
  {66},
  {67},
  {68},
  {69},
  {70},
};

/* Each animation's cycle of steps, and how many it plays (0 loops). */
typedef struct { uint16_t first_step, steps, count; } ART_row_animations;
static const ART_row_animations ART_table_animations[] = {
  {0, 2, 0},
  {2, 2, 0},
  {4, 2, 0},
  {6, 2, 0},
  {8, 4, 0},
  {12, 3, 0},
  {15, 4, 0},
  {19, 2, 0},
  {21, 3, 0},
  {24, 2, 0},
  {26, 4, 0},
  {30, 4, 0},
};

/* The steps in playing order. */
typedef struct { uint16_t shape, duration_ms; } ART_row_steps;
static const ART_row_steps ART_table_steps[] = {
  {0, 100},
  {1, 100},
  {2, 280},
  {3, 280},
  {4, 240},
  {5, 240},
  {6, 200},
  {7, 200},
  {10, 120},
  {11, 120},
  {12, 120},
  {13, 120},
  {14, 120},
  {15, 120},
  {16, 120},
  {17, 120},
  {18, 120},
  {19, 120},
  {18, 120},
  {21, 300},
  {22, 300},
  {23, 120},
  {24, 120},
  {25, 120},
  {28, 200},
  {29, 200},
  {31, 100},
  {32, 100},
  {33, 100},
  {34, 100},
  {36, 80},
  {37, 80},
  {38, 80},
  {39, 80},
};

#endif
#endif
