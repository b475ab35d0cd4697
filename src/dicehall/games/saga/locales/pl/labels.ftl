# Model-made translation.

setup-field =
    .size = { setup-generated.size }
    .seed = { setup-generated.seed }
    .level = { setup-level }
command-field =
    .add_quest-experience = { field-each }
    .call_check-effects = { field-failure }
    .set_lock-effects = { field-opening }
    .call_check-number = { field-to_reach }
    .hand_over-seat = { field-new_owner }
    .edit_person-sells = { field-on_sale }
    .fight_person-creature = { field-fights_like }
    .move_person-spot = { field-site }
    .hide_find-number = { field-search_number }
    .add_door-to = { field-beyond }
    .edit_door-secret = { field-secret_door }
    .edit_chest-effects = { field-opening }
