# Other words that a game master may type into the palette's search.

search-start_fight = засада монстр чудовище нападение атака битва сражение враг противник
search-invent_fight = монстр чудовище босс свой враг
search-call_check = бросок спасбросок испытание тест ловушка кубик восприятие
search-end_fight = конец мир перемирие сдача бегство
search-prepare_fight = засада монстр логово
search-grant = добыча лут сокровище клад предмет награда оружие доспех зелье
search-confiscate = украсть кража ограбить потерять предмет
search-set_lock = дверь сундук ключ отмычка
search-relocate = телепорт перенести путешествие
search-add_room = подземелье пещера склеп комната локация
search-reveal_room = туман карта показать
search-place_find = золото добыча сокровище клад
search-correct = урон рана лечить здоровье статы XP
