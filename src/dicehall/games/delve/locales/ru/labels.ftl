# Model-made translation.

setup-field =
    .size = { builder-generate.size }
    .setting = { builder-generate.setting }
    .danger = { builder-generate.danger }
    .seed = { builder-generate.seed }
    .name = { builder-name }
command-field =
    .add_room-room = { field-joined }
    .add_room-secret = { field-secret-way }
    .bring_in-hero = { field-fallen }
editing-key =
    .title = { editing-field.title }
    .ending = { book-ending }
    .note = { plan-note }
    .name = { field-name }
    .difficulty = { field-difficulty }
    .lock = { field-lock }
    .strength = { field-strength }
    .lives = { field-lives }
    .count = { field-count }
    .secret = { field-secret-way }
    .hint = { room-hint.label }
    .made_for = { fitting }
    .heroes = { fitting.heroes }
    .experience = { fitting.experience }
    .falls_to = { editing-field.falls }
