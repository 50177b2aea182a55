; ---- Playing the set's animations.

; Starts an animation, and sets the actor's shape to its first frame.
; In: HL = an actor, DE = the animation. Keeps the alternates.
rl_play:
        push ix
        push hl
        pop ix
        ld (ix+RL_STEP),e
        ld (ix+RL_STEP+1),d
        ld (ix+RL_TIME),0
        ld (ix+RL_TIME+1),0
        call rl_borrow_window
        ld hl,(rl_header+RL_SET_ANIMATIONS)
        scf
        sbc hl,de
        call c,rl_advance_ended
        call rl_enter_step
        jr c,rl_animate_done
        ld a,RL_STEP_COUNT-RL_STEP_TICKS
        add hl,a
        ld a,(hl)
        ld (ix+RL_STEPS_LEFT),a
        inc hl
        ld a,(hl)
        ld (ix+RL_STEPS_LEFT+1),a
        jr rl_animate_done

; Moves an actor's animation on by one frame of the display, at 50 or 60 Hz.
; In: HL = an actor. Out: A = 1 and NZ while it plays; 0 and Z once it has ended, holding its last
; shape, or if there is no such animation. Keeps the alternates.
rl_animate:
        push ix
        push hl
        pop ix
        call rl_borrow_window
        ld e,(ix+RL_TIME)
        ld d,(ix+RL_TIME+1)
        ld a,(rl_tick)
        add de,a
        call rl_advance
rl_animate_done:
        pop ix
        jp rl_leave

; Passes the steps that are over. In: DE = the time since the actor's step began.
rl_advance:
        ld (ix+RL_TIME),e
        ld (ix+RL_TIME+1),d
        call rl_enter_step
        jr c,rl_advance_ended
        ld a,(ix+RL_TIME)
        sub (hl)
        inc hl
        ld e,a
        ld a,(ix+RL_TIME+1)
        sbc a,(hl)
        inc hl
        ld d,a
        jr nc,rl_advance_step
        xor a
        inc a
        ret

rl_advance_step:
        ld c,(ix+RL_STEPS_LEFT)
        ld b,(ix+RL_STEPS_LEFT+1)
        ld a,b
        or c
        jr z,rl_advance_next    ; it loops
        dec bc
        ld (ix+RL_STEPS_LEFT),c
        ld (ix+RL_STEPS_LEFT+1),b
        ld a,b
        or c
        jr z,rl_advance_ended
rl_advance_next:
        ld a,(hl)               ; RL_STEP_NEXT
        ld (ix+RL_STEP),a
        inc hl
        ld a,(hl)
        ld (ix+RL_STEP+1),a
        jr rl_advance

rl_advance_ended:
        ld (ix+RL_STEP),0xFF
        ld (ix+RL_STEP+1),0xFF
        xor a
        ret

; Gives actor IX the shape of its step. Out: HL = that step's RL_STEP_TICKS, or carry if there is none.
rl_enter_step:
        ld e,(ix+RL_STEP)
        ld d,(ix+RL_STEP+1)
        ld hl,(rl_header+RL_SET_STEPS)
        scf
        sbc hl,de
        ret c
        ld hl,(rl_header+RL_SET_STEPS_AT)
        ld b,2
        call rl_map_entry
        ld a,(hl)
        ld (ix+RL_SHAPE),a
        inc hl
        ld a,(hl)
        ld (ix+RL_SHAPE+1),a
        inc hl
        or a
        ret
