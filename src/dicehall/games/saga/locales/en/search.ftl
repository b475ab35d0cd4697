# Other words that a game master may type into the palette's search.

search-start_fight = ambush monster attack combat battle enemy enemies encounter initiative reinforcements
search-invent_foe = monster boss custom homebrew enemy beast
search-call_check = roll test save saving throw skill trap dice DC perception
search-spring_encounter = ambush monster trap lair later
search-prepare_encounter = ambush monster trap lair later
search-call_off_fight = stop peace truce surrender flee retreat
search-bestow = loot treasure item reward weapon armour armor potion
search-confiscate = steal theft rob lose item
search-adjust = damage hurt wound heal HP hit points health gold money silver pay XP
search-correct = stat stats fix edit level
search-set_lock = door chest key lockpick
search-move_party = teleport travel jump
search-add_site = dungeon crypt cave room town location
search-show_cells = fog war map show
search-afflict = condition status disease venom antidote
search-open_shop = merchant shopkeeper vendor store buy sell NPC
search-add_person = NPC character villager
search-add_quest = mission job hook
search-pass_time = rest sleep night skip wait
search-add_player = invite join newcomer seat
search-hand_over = transfer swap owner assign
search-open_here = room secret note description treasure hidden
search-open_foe = monster enemy damage HP health kill flee surrender morale
search-open_people = NPC shopkeeper villager attack kill secret note
search-open_sites = dungeon crypt door chest secret note
search-open_heroes = character stats inventory spell skill
