## What is wrong with an almanac or a campaign. Each starts in lower case, because it follows a file's name and line.

book-unknown-campaign = there is no campaign `{ $word }`

## Notation

book-bad-id = `{ $word }` cannot be an id; write one word of at most 60 letters, digits, `_` or `-`, such as `old_mill`
book-bad-roll = `{ $word }` is not a roll; write a number, or one die and what is added to it, such as `d4+3`
book-roll-range = `{ $word }` cannot be rolled; use a die of 2 to 100 sides, and keep every result between 0 and 999
book-bad-need = `{ $word }` is not a condition, which is a flag of one word or starts with has, coins, craft, race, profession, quest, done or day
book-bad-effect = `{ $word }` is not an effect, which starts with set, learn, give, take, earn, pay, offer, force, reveal, teleport, fight, teach, show, heal, hurt, poison, curse or break
book-bad-shape = `{ $word }` must be written `{ $shape }`
book-several-in-one = `{ $word }` looks like a list; put it in brackets, as in `[{ $word }]`
book-colon-in-notation = `{ $field }` is written in plain words with no colon, such as `give rope` or `has rope`
book-reserved-flag = a flag cannot be called `{ $word }`, because conditions use that word; choose another name
book-number-range = the number in `{ $word }` must be from 1 to { $limit }
book-bad-trap = `{ $word }` is not a trap; write `attribute/number success/failure`, such as `dexterity/11 crossed/fell`
book-unknown-attribute = there is no attribute `{ $word }`
book-unknown-terrain = there is no terrain `{ $word }`
book-six-edges = write six numbers, for parties of one to six, as in `[-3, -1, 0, 0, 1, 1]`
book-three-ranks = `ranks` must be three numbers, written `[beginner, master, grandmaster]`
book-not-rows = `{ $field }` must be rows of the map: write `{ $field }: |`, then each row on an indented line of its own

## Names

book-unknown-id = there is no { $table ->
        [races] race
        [professions] profession
        [creatures] creature
        [spells] spell
        [crafts] craft
        [sites] site
        [encounters] encounter
        [handouts] handout
        [quests] quest
        [rooms] room
       *[items] item
    } `{ $word }`
book-unknown-art = there is no picture `{ $word }` for this
book-no-picture-here = only a site or a person can change its picture; remove `art`

## The almanac

book-race-count = there must be exactly ten races, one for each face of the d10, not { $count }
book-race-added = there must be exactly ten races, one for each face of the d10, not { $count }; to replace one, give yours its id
book-slow-ready = a ready `{ $word }` `{ $other }` could start with a mobility number of { $count }, and needs 3; raise `mobility`, or lighten `body` or the starting items
book-born-dead = this roll could give no life at all; add at least 1 to it
book-empty-find = there is nothing to find here; add an `item`, `coins` or a `handout`
book-item-lacks = an item of kind `{ $kind }` does nothing without `{ $field }`; add it
book-item-bonus = an item cannot add to `{ $word }`; give it a spell that restores some instead
book-not-ammo = `{ $word }` cannot be shot; name an item of kind `ammo`
book-not-a-mount = `{ $word }` carries nobody; give that creature `carries: riding` or `carries: flying`
book-lockpick-range = a tool with a `strength` is a lockpick, whose bonus is 2 to 4, not { $count }
book-not-a-lockpick = `{ $word }` is not a lockpick; name an item of kind `tool` with a `strength`
book-small-charge = this charge is too small to cast `{ $word }` even once; make it at least { $limit }

## The map

book-land-size = the land is { $width } by { $height } cells; make it 1 to { $limit } each way
book-ragged = this row of `{ $field }` has { $count ->
        [one] one cell
       *[other] { $count } cells
    }, but the land is { $limit } wide; make every row the same length
book-bad-letter = { $field ->
        [danger] `{ $word }` at { $at } is not a danger; write a digit from 0 to 5
       *[land] `{ $word }` at { $at } is not a terrain; write one of `. , f h m w s ^ o r ~`, or for a road `= ; F H M W S A O R`
    }
book-bad-change = `{ $word }` is not a terrain; write one of `. , f h m w s ^ o r ~`, or for a road `= ; F H M W S A O R`
book-danger-rows = `danger` needs a row for each of the land's { $limit }, and has { $count }; add or remove rows, or leave it out
book-off-the-map = { $at } is off the map, which runs from [0, 0] to { $corner }; write `[east, south]`
book-on-water = `{ $word }` stands in water at { $at }; move it, or draw land or a bridge there (cells count from 0)
book-cell-taken = `{ $word }` is on the same cell as `{ $other }`; move one, or say with `when` which of them exists
book-site-cut-off = no party can ever get from `{ $other }` to `{ $word }`; draw a bridge or a pass, open one with `changes`, or let the party have a flying mount

## Rooms

book-no-rooms = `{ $word }` is a `place`, which needs `rooms`; add some, or make it a `landmark`
book-rooms-in-the-open = `{ $word }` has rooms, so its `kind` must be `place`
book-rooms-overlap = `{ $word }` is on the same spot as `{ $other }`; change its `at`
book-door-apart = `{ $word }` and `{ $other }` are not neighbours; a door joins two rooms that are 1 apart, across or down
book-teleport-shuts-in = every way out of `{ $word }` is locked or secret, so a party could be shut in for good; add a plain door, or a teleport out
book-teleport-strands = nobody can walk back from `{ $word }`, and no teleport leads away from there; add one, unless the story ends there
book-repeated-door = there is already a door between `{ $word }` and `{ $other }`; remove one
book-room-cut-off = no doors lead to `{ $word }` from the entrance, `{ $other }`; add one

## The story

book-flag-never-set = the flag `{ $word }` is asked for here, but nothing has the effect `set { $word }`
book-item-unobtainable = `{ $word }` is needed here, but no party can ever get it; let it be given, sold or found somewhere that does not need it first
book-never-offered = nothing starts the quest `{ $word }`; add `offer { $word }` or `force { $word }` to some effects
book-offer-unreached = the quest `{ $word }` can never start, because no party can get to what offers it; check the `when` of that topic, person and site
book-no-goal = nothing ends step { $number } of the quest `{ $word }`; give it a site, a room, an encounter, a thing, a person or a condition
book-room-without-site = step { $number } of the quest `{ $word }` names a room, but not the site that it is in
book-step-astray = step { $number } of the quest `{ $word }` points to `{ $site }`, but what ends it is at `{ $other }`
book-ends-outside = step { $number } ends the quest `{ $word }` outside `{ $site }`, so nobody need go in; aim it at a room, or at something inside
book-no-leads = the quest `{ $word }` needs `leads`, which tell the players what to do next; the last one ends it
book-no-experience = the quest `{ $word }` must pay some `experience`; 150 to 800 is usual
book-endless-quest = the quest `{ $word }` can never be finished, because `{ $need }` can never come true; check what brings it about, and what that needs first
book-repeated-topic = another topic also has the id `{ $word }`

## Legal, but doubtful

book-never-holds = `{ $need }` can never come true, so no player will see this; check what brings it about, and what that needs first
book-idle-flag = the flag `{ $word }` is set, but nothing asks for it; check its spelling, or remove it
book-idle-encounter = nobody ever meets `{ $word }`; make it the `encounter` of a site or room, or add `fight { $word }` to some effects
book-failure-without-trap = this topic cannot fail, because it has no `trap`; add one, or remove the failure
book-beginner-teaches = a beginner cannot teach `{ $word }`; write this person's own rank: 2 teaches beginners, and 3 teaches every rank
book-takes-unheld = this takes `{ $word }`, but a party that does not hold it could do it too, because a flag that is `set` holds for every party; add `has { $word }` to its `when`
