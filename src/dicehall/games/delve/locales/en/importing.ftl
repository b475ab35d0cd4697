# Importing another tool's map.

import-map-done =
    { $rooms ->
        [one] Imported “{ $title }”, with one room.
       *[other] Imported “{ $title }”, with { $rooms } rooms.
    }

import-danger = Danger
import-danger-value =
    { $value ->
        [gentle] Gentle
        [hard] Hard
        [deadly] Deadly
       *[fair] Fair
    }
import-setting = Setting
import-setting-value =
    { $value ->
        [forest] Forest
        [swamp] Swamp
        [castle] Castle
       *[dungeon] Dungeon
    }
import-party_size = Stocked for
import-party_size-value =
    { $value ->
        [one] One hero
       *[other] { $value } heroes
    }

## Written into the notes of the imported dungeon.

import-room-number = Room { $number } of the original.
import-wanderer = Wandering: { $text }
import-stray-note = In a corridor nearby: { $text }

## Problems and warnings. Each starts in lower case, because it follows a file's name and line.

import-no-rooms = this map has no rooms
import-too-many-rooms = this map has more than { $limit } rooms
import-bad-direction = a door's `dir` must be one step north, east, south or west
import-room-has-no-floor = room { $word } is listed in `rooms` but has no squares in `cells`; export the map again
import-map-into = a map becomes a dungeon of its own, and cannot be added to another file
import-note-cut = the note that starts “{ $word }” was cut short at { $limit } letters
import-plain-secrets =
    { $count ->
        [one] one secret door stands between the entrance and the treasure, so it has difficulty 1 and is always found
       *[other] { $count } secret doors stand between the entrance and the treasure, so they have difficulty 1 and are always found
    }
import-cut-off =
    { $count ->
        [one] one room is joined to nothing that leads to the entrance, as in the original
       *[other] { $count } rooms are joined to nothing that leads to the entrance, as in the original
    }
