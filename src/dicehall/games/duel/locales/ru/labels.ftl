# Model-made translation.

setup-field =
    .seed = { setup-generated.seed }
    .master_life = { house-master_life }
    .master_magic = { house-master_magic }
    .apprentice_life = { house-apprentice_life }
    .apprentice_magic = { house-apprentice_magic }
    .starting_power = { house-starting_power }
    .beast_wakes = { house-beast_wakes }
    .beast_sleeps = { house-beast_sleeps }
editing-key =
    .title = { editing-title }
    .name = { editing-room.name }
    .text = { editing-room.text }
    .floor = { editing-floor }
    .master_life = { house-master_life }
    .master_magic = { house-master_magic }
    .apprentice_life = { house-apprentice_life }
    .apprentice_magic = { house-apprentice_magic }
    .starting_power = { house-starting_power }
    .beast_wakes = { house-beast_wakes }
    .beast_sleeps = { house-beast_sleeps }
