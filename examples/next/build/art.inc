; Made by runlet next. Define ART_NO_TABLES to have only the constants.

ART_BITS: equ 4
ART_TRANSPARENT: equ 0
ART_PATTERNS: equ 71
ART_COLOURS: equ 256
ART_SHAPES: equ 44
ART_ANIMATIONS: equ 12
ART_SHARED_1: equ 11
ART_SHARED_2: equ 1
ART_SHAPE_C64_0: equ 0
ART_SHAPE_C64_1: equ 1
ART_SHAPE_C64_2: equ 2
ART_SHAPE_C64_3: equ 3
ART_SHAPE_C64_4: equ 4
ART_SHAPE_C64_5: equ 5
ART_SHAPE_C64_6: equ 6
ART_SHAPE_C64_7: equ 7
ART_SHAPE_C64_8: equ 8
ART_SHAPE_C64_9: equ 9
ART_SHAPE_C64_10: equ 10
ART_SHAPE_C64_11: equ 11
ART_SHAPE_C64_12: equ 12
ART_SHAPE_C64_13: equ 13
ART_SHAPE_C64_14: equ 14
ART_SHAPE_C64_15: equ 15
ART_SHAPE_C64_16: equ 16
ART_SHAPE_C64_17: equ 17
ART_SHAPE_C64_18: equ 18
ART_SHAPE_C64_19: equ 19
ART_SHAPE_C64_20: equ 20
ART_SHAPE_C64_21: equ 21
ART_SHAPE_C64_22: equ 22
ART_SHAPE_C64_23: equ 23
ART_SHAPE_C64_24: equ 24
ART_SHAPE_C64_25: equ 25
ART_SHAPE_C64_26: equ 26
ART_SHAPE_C64_27: equ 27
ART_SHAPE_C64_28: equ 28
ART_SHAPE_C64_29: equ 29
ART_SHAPE_C64_30: equ 30
ART_SHAPE_C64_31: equ 31
ART_SHAPE_C64_32: equ 32
ART_SHAPE_C64_33: equ 33
ART_SHAPE_C64_34: equ 34
ART_SHAPE_C64_35: equ 35
ART_SHAPE_C64_36: equ 36
ART_SHAPE_C64_37: equ 37
ART_SHAPE_C64_38: equ 38
ART_SHAPE_C64_39: equ 39
ART_SHAPE_C64_40: equ 40
ART_SHAPE_C64_41: equ 41
ART_SHAPE_C64_42: equ 42
ART_SHAPE_C64_43: equ 43
ART_ANIMATION_C64_ANIMATION_0: equ 0
ART_ANIMATION_C64_ANIMATION_1: equ 1
ART_ANIMATION_C64_ANIMATION_2: equ 2
ART_ANIMATION_C64_ANIMATION_3: equ 3
ART_ANIMATION_C64_ANIMATION_4: equ 4
ART_ANIMATION_C64_ANIMATION_5: equ 5
ART_ANIMATION_C64_ANIMATION_6: equ 6
ART_ANIMATION_C64_ANIMATION_7: equ 7
ART_ANIMATION_C64_ANIMATION_8: equ 8
ART_ANIMATION_C64_ANIMATION_9: equ 9
ART_ANIMATION_C64_ANIMATION_10: equ 10
ART_ANIMATION_C64_ANIMATION_11: equ 11

  ifndef ART_NO_TABLES

; Each shape's run of parts: first_part, parts, width, height
ART_table_shapes:
  defw 0, 2, 24, 21
  defw 2, 2, 24, 21
  defw 4, 2, 24, 21
  defw 6, 2, 24, 21
  defw 8, 2, 24, 21
  defw 10, 2, 24, 21
  defw 12, 2, 24, 21
  defw 14, 2, 24, 21
  defw 16, 3, 24, 21
  defw 19, 2, 24, 21
  defw 21, 2, 24, 21
  defw 23, 2, 24, 21
  defw 25, 2, 24, 21
  defw 27, 2, 24, 21
  defw 29, 3, 24, 21
  defw 32, 2, 24, 21
  defw 34, 2, 24, 21
  defw 36, 1, 24, 21
  defw 37, 1, 24, 21
  defw 38, 1, 24, 21
  defw 39, 2, 24, 21
  defw 41, 3, 24, 21
  defw 44, 2, 24, 21
  defw 46, 1, 24, 21
  defw 47, 1, 24, 21
  defw 48, 1, 24, 21
  defw 49, 2, 24, 21
  defw 51, 2, 24, 21
  defw 53, 1, 24, 21
  defw 54, 1, 24, 21
  defw 55, 1, 24, 21
  defw 56, 2, 24, 21
  defw 58, 2, 24, 21
  defw 60, 2, 24, 21
  defw 62, 2, 24, 21
  defw 64, 2, 24, 21
  defw 66, 2, 24, 21
  defw 68, 2, 24, 21
  defw 70, 2, 24, 21
  defw 72, 2, 24, 21
  defw 74, 2, 24, 21
  defw 76, 2, 24, 21
  defw 78, 2, 24, 21
  defw 80, 2, 24, 21

; Each shape's pivot and hit box, from its top left: pivot_x, pivot_y, box_x, box_y, box_width, box_height
ART_table_places:
  defw 0, 0, 2, 0, 20, 20
  defw 0, 0, 2, 0, 20, 21
  defw 0, 0, 0, 0, 24, 20
  defw 0, 0, 0, 0, 24, 20
  defw 0, 0, 2, 1, 20, 19
  defw 0, 0, 2, 1, 20, 19
  defw 0, 0, 0, 0, 24, 21
  defw 0, 0, 0, 0, 24, 21
  defw 0, 0, 1, 0, 22, 21
  defw 0, 0, 0, 1, 24, 19
  defw 0, 0, 2, 0, 20, 21
  defw 0, 0, 4, 0, 16, 21
  defw 0, 0, 10, 1, 4, 19
  defw 0, 0, 4, 0, 16, 21
  defw 0, 0, 1, 0, 22, 21
  defw 0, 0, 1, 0, 22, 21
  defw 0, 0, 1, 0, 22, 21
  defw 0, 0, 0, 2, 24, 13
  defw 0, 0, 0, 4, 24, 11
  defw 0, 0, 0, 4, 24, 14
  defw 0, 0, 2, 1, 20, 19
  defw 0, 0, 1, 1, 22, 20
  defw 0, 0, 3, 3, 18, 16
  defw 0, 0, 0, 3, 24, 15
  defw 0, 0, 0, 3, 24, 15
  defw 0, 0, 0, 3, 24, 15
  defw 0, 0, 2, 1, 20, 18
  defw 0, 0, 3, 0, 19, 21
  defw 0, 0, 0, 2, 24, 16
  defw 0, 0, 0, 2, 24, 16
  defw 0, 0, 0, 2, 24, 16
  defw 0, 0, 2, 1, 20, 18
  defw 0, 0, 3, 1, 20, 19
  defw 0, 0, 2, 2, 20, 18
  defw 0, 0, 1, 1, 20, 19
  defw 0, 0, 0, 2, 24, 17
  defw 0, 0, 0, 0, 24, 21
  defw 0, 0, 0, 0, 24, 21
  defw 0, 0, 0, 0, 24, 21
  defw 0, 0, 0, 0, 24, 21
  defw 0, 0, 0, 3, 24, 15
  defw 0, 0, 0, 2, 24, 17
  defw 0, 0, 0, 5, 24, 11
  defw 0, 0, 0, 0, 24, 21

; Each part's attribute bytes, with its shape at 0, 0: x, y, look, pattern, mode
ART_table_attributes:
  defb 2, 0, 160, 192, 168
  defb 0, 16, 1, 192, 96
  defb 2, 0, 160, 192, 168
  defb 0, 16, 1, 193, 64
  defb 0, 4, 80, 193, 232
  defb 2, 252, 1, 194, 64
  defb 0, 4, 80, 194, 232
  defb 2, 252, 1, 194, 64
  defb 2, 4, 48, 195, 168
  defb 1, 253, 1, 195, 96
  defb 2, 4, 48, 196, 168
  defb 1, 253, 1, 195, 96
  defb 0, 0, 224, 196, 232
  defb 2, 16, 1, 197, 64
  defb 0, 0, 224, 196, 232
  defb 250, 16, 9, 197, 64
  defb 3, 0, 112, 197, 224
  defb 254, 5, 1, 198, 64
  defb 14, 6, 1, 198, 96
  defb 0, 1, 32, 199, 168
  defb 3, 16, 1, 199, 96
  defb 2, 0, 112, 200, 168
  defb 1, 16, 1, 200, 96
  defb 4, 0, 112, 201, 160
  defb 2, 16, 1, 201, 96
  defb 10, 1, 112, 202, 160
  defb 0, 16, 1, 202, 96
  defb 4, 0, 112, 203, 160
  defb 2, 16, 1, 203, 96
  defb 3, 0, 240, 204, 160
  defb 254, 8, 1, 204, 96
  defb 14, 8, 1, 205, 64
  defb 7, 0, 240, 205, 224
  defb 250, 5, 1, 206, 64
  defb 1, 0, 248, 205, 224
  defb 250, 5, 1, 206, 64
  defb 0, 2, 64, 206, 232
  defb 0, 4, 64, 207, 168
  defb 0, 4, 64, 207, 232
  defb 2, 1, 208, 208, 168
  defb 1, 16, 1, 208, 96
  defb 1, 1, 160, 209, 160
  defb 16, 0, 1, 209, 96
  defb 8, 16, 1, 210, 64
  defb 3, 3, 160, 210, 224
  defb 16, 1, 1, 211, 64
  defb 0, 3, 128, 211, 232
  defb 0, 3, 128, 212, 168
  defb 0, 3, 128, 212, 232
  defb 2, 1, 240, 213, 168
  defb 2, 16, 1, 213, 96
  defb 3, 0, 48, 214, 160
  defb 3, 5, 1, 214, 96
  defb 0, 2, 128, 215, 168
  defb 0, 2, 128, 215, 232
  defb 0, 2, 112, 216, 168
  defb 2, 1, 112, 216, 224
  defb 4, 6, 1, 217, 64
  defb 3, 1, 112, 217, 224
  defb 10, 8, 1, 218, 64
  defb 2, 4, 116, 216, 224
  defb 4, 6, 1, 217, 64
  defb 5, 1, 120, 217, 224
  defb 10, 8, 1, 218, 64
  defb 0, 2, 80, 218, 232
  defb 0, 16, 1, 219, 64
  defb 0, 0, 32, 219, 232
  defb 1, 16, 1, 220, 64
  defb 0, 0, 32, 220, 232
  defb 1, 16, 1, 221, 64
  defb 0, 0, 32, 221, 232
  defb 1, 16, 1, 222, 64
  defb 0, 0, 32, 222, 232
  defb 1, 16, 1, 223, 64
  defb 0, 3, 224, 223, 224
  defb 16, 1, 1, 224, 64
  defb 0, 2, 48, 224, 232
  defb 5, 16, 1, 225, 64
  defb 0, 5, 16, 225, 224
  defb 16, 4, 1, 226, 64
  defb 0, 0, 80, 226, 232
  defb 0, 16, 1, 227, 64

; Each part's pattern in the .spr file: pattern
ART_table_patterns:
  defw 0
  defw 1
  defw 0
  defw 2
  defw 3
  defw 4
  defw 5
  defw 4
  defw 6
  defw 7
  defw 8
  defw 7
  defw 9
  defw 10
  defw 9
  defw 10
  defw 11
  defw 12
  defw 13
  defw 14
  defw 15
  defw 16
  defw 17
  defw 18
  defw 19
  defw 20
  defw 21
  defw 22
  defw 23
  defw 24
  defw 25
  defw 26
  defw 27
  defw 28
  defw 27
  defw 28
  defw 29
  defw 30
  defw 31
  defw 32
  defw 33
  defw 34
  defw 35
  defw 36
  defw 37
  defw 38
  defw 39
  defw 40
  defw 41
  defw 42
  defw 43
  defw 44
  defw 45
  defw 46
  defw 47
  defw 48
  defw 49
  defw 50
  defw 51
  defw 52
  defw 49
  defw 50
  defw 51
  defw 52
  defw 53
  defw 54
  defw 55
  defw 56
  defw 57
  defw 58
  defw 59
  defw 60
  defw 61
  defw 62
  defw 63
  defw 64
  defw 65
  defw 66
  defw 67
  defw 68
  defw 69
  defw 70

; Each animation's cycle of steps, and how many it plays (0 loops): first_step, steps, count
ART_table_animations:
  defw 0, 2, 0
  defw 2, 2, 0
  defw 4, 2, 0
  defw 6, 2, 0
  defw 8, 4, 0
  defw 12, 3, 0
  defw 15, 4, 0
  defw 19, 2, 0
  defw 21, 3, 0
  defw 24, 2, 0
  defw 26, 4, 0
  defw 30, 4, 0

; The steps in playing order: shape, duration_ms
ART_table_steps:
  defw 0, 100
  defw 1, 100
  defw 2, 280
  defw 3, 280
  defw 4, 240
  defw 5, 240
  defw 6, 200
  defw 7, 200
  defw 10, 120
  defw 11, 120
  defw 12, 120
  defw 13, 120
  defw 14, 120
  defw 15, 120
  defw 16, 120
  defw 17, 120
  defw 18, 120
  defw 19, 120
  defw 18, 120
  defw 21, 300
  defw 22, 300
  defw 23, 120
  defw 24, 120
  defw 25, 120
  defw 28, 200
  defw 29, 200
  defw 31, 100
  defw 32, 100
  defw 33, 100
  defw 34, 100
  defw 36, 80
  defw 37, 80
  defw 38, 80
  defw 39, 80

  endif
