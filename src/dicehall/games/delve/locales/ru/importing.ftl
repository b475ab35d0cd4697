# Model-made translation.

import-map-done =
    Загружена карта «{ $title }»: { $rooms } { $rooms ->
        [one] комната
        [few] комнаты
       *[many] комнат
    }.
import-danger = Опасность
import-danger-value =
    { $value ->
        [gentle] Легко
        [hard] Трудно
        [deadly] Смертельно
       *[fair] Средне
    }
import-setting = Место
import-setting-value =
    { $value ->
        [forest] Лес
        [swamp] Болото
        [castle] Замок
       *[dungeon] Подземелье
    }
import-party_size = Размер отряда
import-party_size-value =
    { $value } { $value ->
        [one] герой
        [few] героя
       *[many] героев
    }
import-room-number = В оригинале — комната { $number }.
import-wanderer = Случайная стычка: { $text }
import-stray-note = В коридоре поблизости: { $text }
import-no-rooms = на этой карте нет комнат
import-too-many-rooms = комнат на этой карте больше { $limit }
import-bad-direction = `dir` двери должен быть одним шагом на север, восток, юг или запад
import-room-has-no-floor = комната { $word } есть в `rooms`, но у неё нет клеток в `cells`; экспортируйте карту заново
import-map-into = карта становится отдельным подземельем, добавить её в другой файл нельзя
import-note-cut =
    заметка, которая начинается со слов «{ $word }», обрезана до { $limit } { $limit ->
        [one] знака
        [few] знаков
       *[many] знаков
    }
import-plain-secrets =
    между входом и сокровищем { $count ->
        [1] есть потайная дверь, поэтому её сложность равна 1 и её всегда находят
       *[other] есть потайные двери ({ $count }), поэтому их сложность равна 1 и их всегда находят
    }
import-cut-off =
    { $count } { $count ->
        [one] комната никак не связана
        [few] комнаты никак не связаны
       *[many] комнат никак не связаны
    } со входом, как и в оригинале
