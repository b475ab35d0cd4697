# Other words that a game master may type into the palette's search.

search-start_fight = засада монстр чудовище нападение атака битва сражение враг противник
search-invent_foe = монстр чудовище босс свой враг
search-call_check = бросок спасбросок испытание тест ловушка кубик восприятие
search-spring_encounter = засада монстр логово
search-prepare_encounter = засада монстр логово
search-call_off_fight = конец мир перемирие сдача бегство
search-bestow = добыча лут сокровище клад предмет награда оружие доспех зелье
search-confiscate = украсть кража ограбить потерять предмет
search-adjust = урон рана лечить здоровье хиты золото деньги заплатить XP
search-correct = статы параметры править уровень
search-set_lock = дверь сундук ключ отмычка
search-move_party = телепорт перенести путешествие
search-add_site = подземелье пещера склеп комната локация
search-show_cells = туман карта показать
search-afflict = состояние болезнь яд противоядие
search-open_shop = торговец купец лавочник магазин купить продать NPC НИП НПС
search-add_person = NPC НИП НПС неигровой персонаж житель
search-add_quest = квест миссия поручение
search-pass_time = отдых сон ночь пропустить ждать
search-add_player = пригласить новичок
search-hand_over = отдать поменять назначить
search-open_here = комната тайная заметка описание клад
search-open_foe = монстр противник урон здоровье убить бегство сдаться мораль
search-open_people = NPC НИП НПС лавочник напасть убить заметка
search-open_sites = подземелье склеп дверь сундук заметка
search-open_heroes = персонаж статы инвентарь заклинание
