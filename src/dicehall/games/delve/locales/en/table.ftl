map = The map
summary = { $heroes } · { $room }
goal-sought =
    { $kind ->
        [captive] Rescue:
       *[other] Find:
    }
goal-taken = With { $hero }:
walk-towards = Walk towards { $room }

## Who must do what

call-waiting = Waiting for { $heroes }…
call-town = Try your luck in town, then click the arrow to go in.
call-outside = You are safe here. Click the arrow to go in.
call-cage = So close! Open the lock to take { $treasure }.
call-no-key = So close! But you need the { PHRASE($lock) } key.
call-explore = Click an arrow to choose your way.
call-escape = { $hero } has what you came for. Now get out!
call-fight =
    { $split ->
        [yes] A fight in { $room }! Attack, or get away.
       *[no]
            { $alone ->
                [yes] Monsters! Attack, or get away.
               *[no] Monsters! Pick who fights, or get away.
            }
    }
ask-will-you-guard = { $other } is about to lose a life. Does { $hero } step in?
ask-who-is-mended = Whom does { $hero }’s victory heal?
ask-how-to-feed = What does { $hero } draw from the soul?
ask-who-is-blessed = A boon! Who learns a new skill?
ask-which-skill = What does { $hero } learn?
ask-who-is-healed = Who is healed?
ask-how-to-cross = How do you get across?
ask-where-to-land = You leap over the room to the { $way }. Which of its exits do you take?
ask-whom-to-hold = { $hero } holds them off, and must fight once.

## Cards and the room

lives-of = { $lives } of { $most } lives
charges-left = { $count } left
followers-left = { $count } following
so-many =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
monster-band =
    { $count ->
        [1] { $name } (strength { $strength })
       *[other] { $name } × { $count } (strength { $strength })
    }
strength = Strength { $strength } · Lives
needs-combat =
    { $face ->
        [1] always hits
        [6] hits on a 6
        [7] cannot hit
       *[other] hits on { $face }+
    }
needs-charisma =
    { $face ->
        [1] sure to work
        [6] talk: 6
        [7] no chance
       *[other] talk: { $face }+
    }
lives-change = Lives: { $lives } → { $left }
tag-dead = Dead
tag-bot = Bot
    .text = Heals, casts and learns unasked. You pick the route and who fights.
tag-apart = Apart
tag-holds-fire = Holding fire
tag-cursed = Cursed
    .title = Cannot heal or be healed.
tag-leads =
    { $follower ->
       *[no] In front
        [yes]
            { $kind ->
                [soldier] Soldier in front
                [pet] Pet in front
               *[minion] Minion in front
            }
    }
notice-snared = { $hero } is snared until the monsters are gone.
notice-unseen = They have not noticed { $hero }, who may strike first at +1, or lead you back.
notice-obstacle =
    { $falls ->
        [yes] { $name }: to go on, each hero must roll { $difficulty }+ for agility, or falls somewhere nasty.
       *[no] { $name }: to go on, each hero must roll { $difficulty }+ for agility, or loses a life.
    }
talk-instead = Talk instead?
offer = One try, for { $gifts }. Failing costs nothing.
lock-needs = Locked: needs the { PHRASE($lock) } key
escapes = Get away
way-title =
    { $known ->
        [yes] The way { $way }, to { $room }
       *[no] The way { $way }
    }
way-unexplored = Unexplored
way-treasure = What you came for is there
way-home = The way out
way-obstacle = Roll { $difficulty }+ to cross
way-tracks =
    { $count ->
        [0] Unexplored, with no tracks
       *[other] Tracks: { $monsters }
    }
locked = Lock
    .door = the way { $way }
    .chest = the chest
    .cage = the cage
opener = Open
    .key = Use the key
    .lockpicking = Pick the lock
    .destruction = Blast the lock

## Moves

move-go =
    { $all ->
       *[yes]
            { $kind ->
                [in] Go in
                [out] Go outside
                [known] Go { $way } to { $room }
               *[unknown] Go { $way }
            }
        [no]
            { $kind ->
                [in] { $heroes }: go in
                [out] { $heroes }: go outside
                [known] { $heroes }: go { $way } to { $room }
               *[unknown] { $heroes }: go { $way }
            }
    }
move-slip = { $hero } slips { $way }, invisible
move-jump = { $hero } teleports the group over the room to the { $way }
    .short = Teleport past that room
move-land =
    { $known ->
        [yes] Land in { $room }
       *[no] Its exit to the { $way }
    }
move-foresee = { $hero } looks { $way } with Foresight
move-cross =
    { $magic ->
        [yes] { $hero } teleports everyone across
       *[no] Roll for agility
    }
move-unlock =
    { $opener ->
        [key] { $hero } unlocks { $what }
        [lockpicking] { $hero } picks the lock of { $what }
       *[destruction] { $hero } blasts open { $what }
    }
move-fight = { $hero } attacks { $foe }
move-blast = { $hero } casts Destruction at { $foe }
move-talk = { $hero } talks to { $host }
move-hypnotise = { $hero } hypnotises { $host }
move-flee = Run for it
    .note = Each hero rolls agility and needs { $need }+. Whoever fails loses a life and is left behind.
move-retreat = Creep back unseen
    .note = Sure to work, though something may have wandered in behind you.
move-blink = { $hero } teleports the group out of the fight
    .short = Teleport away
move-hold = { $hero } holds them off
    .note =
        { $follower ->
            [yes] Is lost, and the rest leave with no roll.
           *[no] Stays and fights once; the rest leave with no roll.
        }
move-lead = { $hero } goes in front
    .short =
        { $follower ->
           *[no] Go in front
            [yes]
                { $kind ->
                    [soldier] Send a soldier ahead
                    [pet] Send the pet ahead
                   *[minion] Send a minion ahead
                }
        }
move-part = { $hero } leaves the group, to wait or go alone
    .short = Split off
move-rejoin = { $hero } rejoins the group
    .short = Rejoin
move-hold-fire =
    { $hold ->
        [yes] { $hero } stops shooting
       *[no] { $hero } starts shooting again
    }
    .short =
        { $hold ->
            [yes] Hold fire
           *[no] Shoot again
        }
move-use-potion =
    { $self ->
        [yes] { $hero } drinks a potion
       *[no] { $other } drinks { $hero }’s potion
    }
    .short = Drink a potion
move-heal = { $hero } heals { $other }
    .short = Let { $hero } heal
move-mend = Heal { $other }
move-take-healing = Heal { $hero }
move-drink-elixir = { $hero } drinks the elixir
    .short = Drink the elixir
move-give = { $hero } hands { $thing } to { $other }
    .short = Hand to { $other }
move-guard = { $hero } takes the blow
move-stand-by = Let it fall on { $other }
move-bless = { $hero }
move-learn =
    { $level ->
        [1] { $skill }
       *[other] { $skill }, level { $level }
    }
move-feed =
    { $life ->
        [yes] A life
       *[no] A charge of { $skill }
    }
move-give-up = Give up
    .note = There is nothing else left to do.
    .confirm = This ends the delve as a loss. Only heroes who are outside get home.
    .yes = Yes, give up

## The ending

ending-escaped = Victory!
    .text =
        { $count ->
            [one] { $heroes } steps into the daylight with { $treasure }.
           *[other] { $heroes } step into the daylight with { $treasure }.
        }
ending-dead = Nobody came back
    .text = The last torch gutters out. Somewhere in the dark, { $treasure } will wait for braver fools.
ending-gave_up = Another day, perhaps
    .text = The party gives up, and leaves { $treasure } to somebody else.
fate = Fate
    .out = Got out
    .inside = Left inside
    .dead = Died
rooms-explored =
    { $count ->
        [one] 1 room explored
       *[other] { $count } rooms explored
    }
ending-onward = On to the next dungeon
ending-again = Play again
ending-show = Show the ending
ending-look = Look at the map
in-words-here = Here: { $names }
