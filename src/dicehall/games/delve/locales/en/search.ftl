# Other words that a game master may type into the palette's search.

search-start_fight = ambush monster attack combat battle enemy enemies encounter initiative reinforcements
search-invent_fight = monster boss custom homebrew enemy beast
search-call_check = roll test save saving throw skill trap dice DC perception
search-end_fight = stop peace truce surrender flee retreat
search-prepare_fight = ambush monster trap lair later
search-grant = loot treasure item reward weapon armour armor potion
search-confiscate = steal theft rob lose item
search-set_lock = door chest key lockpick
search-relocate = teleport travel jump
search-add_room = dungeon crypt cave room town location
search-reveal_room = fog war map show
search-place_find = gold loot treasure hidden
search-correct = damage hurt wound heal HP health stats XP
