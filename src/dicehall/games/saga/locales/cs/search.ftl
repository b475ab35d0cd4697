# Other words that a game master may type into the palette's search.

search-start_fight = přepad přepadení léčka příšera nestvůra netvor monstrum útok souboj nepřítel
search-invent_foe = příšera nestvůra netvor monstrum boss vlastní nepřítel
search-call_check = hod zkouška test záchranný past kostka postřeh
search-spring_encounter = přepad přepadení léčka příšera doupě
search-prepare_encounter = přepad přepadení léčka příšera doupě
search-call_off_fight = konec mír příměří kapitulace útěk
search-bestow = kořist poklad předmět odměna zbraň zbroj lektvar
search-confiscate = ukrást krádež okrást ztratit předmět
search-adjust = zranění poškození léčit vyléčit zlato zlaťáky peníze zaplatit XP
search-correct = statistiky upravit úroveň
search-set_lock = dveře truhla klíč paklíč
search-move_party = teleport přenést cestovat
search-add_site = podzemí jeskyně krypta hrobka místnost lokace
search-show_cells = mlha mapa ukázat
search-afflict = stav nemoc jed protijed
search-open_shop = kupec obchodník krám koupit prodat NPC CP
search-add_person = NPC CP cizí nehráčská postava vesničan
search-add_quest = quest mise výprava zápletka
search-pass_time = odpočinek spánek noc přeskočit čekat
search-add_player = pozvat nováček
search-hand_over = převést vyměnit přidělit
search-open_here = místnost tajná poznámka popis poklad
search-open_foe = příšera nestvůra zranění zabít útěk vzdát morálka
search-open_people = NPC CP cizí postava kupec zaútočit zabít poznámka
search-open_sites = podzemí krypta dveře truhla poznámka
search-open_heroes = postava statistiky inventář kouzlo
