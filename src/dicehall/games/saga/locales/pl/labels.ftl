# Model-made translation.

setup-field =
    .size = { setup-generated.size }
    .seed = { setup-generated.seed }
command-field =
    .add_quest-experience = { field-each }
    .call_check-effects = { field-failure }
    .set_lock-effects = { field-opening }
