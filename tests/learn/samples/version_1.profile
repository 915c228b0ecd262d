# A profile as a player might write one.
version = 1
reaction_ms = 250
flick_ms_per_bit = 60
flick_error = 0.2
aim_error = 1.8
clicks_per_second = 4
hip_range = 450
hip_range_moving = 600
fight_range = 600
fight_strafe = 0.55
fight_crouch = 0.35
fight_jump = 0.1
fight_push = 0.25
hold_share = 0.35
hold_seconds = 2.5
hold_crouch = 0.5
sprint_share = 0.2
