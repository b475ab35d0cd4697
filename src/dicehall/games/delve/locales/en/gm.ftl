# The game master's screen.

builder-gm = I am the game master.
    .text = You see the whole dungeon, make the rulings and can improvise. Heroes played by “You” are then yours to run as well.
call-gm = Waiting for { $heroes }. Players don’t know the violet parts.
call-ruling = Your ruling.
call-rolling = A die is being rolled…
room-forgotten = a room since forgotten
passage-option = { $one } – { $other }
beast-option =
    { $lives ->
        [one] { $name } · strength { $strength }
       *[other] { $name } · strength { $strength }, { $lives } lives
    }
a-life = A life
example-monster = Mimic
example-lock = iron
way-secret =
    { $found ->
        [yes] Secret, and found
       *[no] Secret: found on { $difficulty }+
    }

## Rulings

ruling-wanderers = Wandering monsters
    .ask = Back in { $room }, the die shows { $face }. What has wandered in?
ruling-boon = A boon for a hard fight
    .ask = That was a hard fight in { $room }. Does it earn a boon?
answer-nothing = Nothing
move-send-wanderers = { $monsters }
move-reward =
    { $boon ->
        [yes] A boon
       *[no] No boon
    }

## What a die is for, as in “Roll a d6 …”

roll-combat = for combat
roll-agility = for agility
roll-perception = for perception
roll-charisma = for charisma
roll-stealth = to go unnoticed
roll-wanderers = for wandering monsters

## The palette

tool-start_fight = Start a fight
    .short = Fight
    .hint = Monsters from the bestiary attack. Click a room on the map to pick it.
tool-invent_fight = Make up a monster
    .hint = Start a fight with something of your own, or leave it waiting in an unseen room.
tool-call_check = Call for a check
    .short = Check
    .hint = Each hero rolls against a number, openly or in secret.
tool-end_fight = End a fight
    .hint = The monsters in a room flee or give in.
tool-prepare_fight = Prepare an encounter
    .hint = Monsters wait in a room that the players have not seen.
tool-grant = Give something
    .hint = A life, a boon, a potion, an elixir, a charm or a key.
tool-confiscate = Take something
    .hint = A hero loses a life, or a thing that they carry.
tool-correct = Correct a number
    .hint = Lives, followers or charges on a hero’s sheet.
tool-set_skill = Set a skill’s level
    .hint = Teach a skill, or take a boon back. At level 0 it is gone.
tool-bring_in = Bring in a new hero
    .hint = Replace a dead hero. Their player makes the picks.
tool-relocate = Move heroes
    .hint = A hero or a group enters any room, and meets its trap and monsters.
tool-set_lock = Lock a passage
    .hint = The door then needs the key of that name, a lockpick or Destruction.
tool-open_lock = Open a lock
    .hint = Unlock the door of a passage.
tool-reveal_room = Reveal a room
    .hint = Show it on the players’ map, as Foresight would.
tool-hide_room = Hide a room
    .hint = Take a room that nobody has entered off the players’ map.
tool-reveal_passage = Reveal a secret passage
    .hint = It is open from both ends.
tool-hide_passage = Hide a secret passage
    .hint = The wall closes again.
tool-describe_room = Describe a room
    .hint = Change the name or text of an unseen room. What you leave empty stays.
tool-set_trap = Set a trap
    .hint = In an unseen room, in place of any that it has.
tool-place_find = Place a find
    .hint = Leave a thing or a boon in an unseen room.
tool-empty_room = Empty a room
    .hint = Remove the monsters, the trap or the finds of an unseen room.
tool-add_room = Add a room
    .hint = A new room, joined to another by a plain or a secret passage.

field-room = Room
field-joined = Joined to
field-passage = Passage
field-monster = Monster
field-count = How many
field-name = Name
field-description = What the heroes find there
field-strength = Strength
field-lives = Lives
field-kind = Check
    .combat = Combat
    .agility = Agility
    .perception = Perception
    .charisma = Charisma
field-difficulty = Number to reach
field-hero = Hero
field-heroes = Who
field-failure = Whoever fails
    .nothing = Suffers nothing
    .wound = Loses a life
    .snare = Is snared, in a fight
field-finds = Whoever passes gets
field-secret = In secret: the players see only what comes of it
field-secret-way = If the way is secret, the number to find it
field-thing = What
field-number = Number
    .lives = Lives
    .max_lives = Most lives
    .followers = Followers
    .charges = Charges of { $skill }
field-value = New value
field-skill = Skill
field-level = Level
field-look = Look and class
field-fallen = In place of
field-beside = Appears beside
field-picks = Picks
field-lock = Name of its key
field-effect = The trap
    .wound = Takes a life
    .snare = Snares
field-part = Remove
    .monsters = Its monsters
    .trap = Its trap
    .finds = Its finds

## The story

story-only-you = Only the game master knows of this.
story-sent =
    { $waiting ->
        [yes] Lying in wait in { $room }: { $monsters }.
       *[no] Monsters burst into { $room }: { $monsters }!
    }
story-checked =
    { $passed ->
        [yes] { $check } check: { $hero } passes.
       *[no] { $check } check: { $hero } fails.
    }
story-confiscated = { $hero } loses { $thing }.
story-corrected = The game master corrects { $hero }’s sheet. { $what }: { $was } → { $now }.
story-skill-set =
    { $level ->
        [0] { $hero } is now without { $skill }.
       *[other] { $hero } now has { $skill } at level { $level }.
    }
story-recruited = { $hero } joins the party, in { $other }’s place.
story-room = A room
    .revealed = The party catches sight of { $room }.
    .hidden = { $room } is off the players’ map again.
    .described = { $room } is described anew.
    .trapped = A trap is set in { $room }.
    .stocked = A find is left in { $room }.
    .emptied = Something is removed from { $room }.
    .added = { $room } is added to the dungeon.
    .calmed = The monsters are gone from { $room }.
story-way = A passage
    .locked = The way { $way } from { $room } is locked, and needs the { PHRASE($lock) } key.
    .opened = The way { $way } from { $room } is unlocked.
    .revealed = A way opens { $way } from { $room }.
    .hidden = The way { $way } from { $room } closes without a trace.

## The book

book-as-written = Rooms are listed as written, with your changes. The map shows what is left in them.
book-room = A room
    .entered = entered
    .seen = seen, but not entered
    .unknown = unknown to the players
book-trap =
    { $effect ->
        [snare] { $name }: noticed on { $difficulty }+, or it snares the leader.
       *[wound] { $name }: noticed on { $difficulty }+, or it takes a life.
    }
book-obstacle =
    { $falls ->
        [yes] { $name }: crossed on { $difficulty }+, or the hero falls to { $room }.
       *[no] { $name }: crossed on { $difficulty }+, or it takes a life.
    }
book-parley = Talking to { $host } on { $difficulty }+ gives { $gifts }.
book-finds = Lying here: { $things }
book-cache = In a cache, found on { $difficulty }+: { $things }
book-treasure = The treasure: { $name }
book-ending = If they win

## Refusals

question-is-open = a question is still open; this can be done once it is answered
outside-is-safe = outside is safe, and stays as it is; pick a room
room-is-full = a room holds at most { $limit } monsters
room-is-seen = the players have already seen that room
no-fight-there = there are no monsters there that the players know of
snare-is-idle = a snare holds one hero, and only while monsters are in the room
hero-is-dead = { $name } is dead
same-name-and-look = another hero is called { $name } and has that look; change one or the other
hero-lives = { $name } is still alive
hero-is-whole = { $name } has lost no life; to go higher, correct the most that they can have
nothing-to-learn = { $name } has learned every skill
not-carried = { $name } does not carry that
not-on-sheet = { $name }’s sheet has no place for that
roster-is-full = a delve has at most { $limit } heroes, living and dead
already-there = they are already there
cannot-hide-room = only a room that the players have seen, but not entered, can be hidden
cannot-hide-passage = only a secret passage that has been found can be hidden
passage-is-plain = that passage is no secret
not-locked = that passage is not locked
nothing-to-remove = that room has none
