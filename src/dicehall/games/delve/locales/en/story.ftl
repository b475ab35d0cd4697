# The log. `$face` is the die that was rolled, which some lines use to vary their wording.

story-began =
    { $count ->
        [one] { $heroes } sets out to bring back { $treasure }.
       *[other] { $heroes } set out to bring back { $treasure }.
    }
story-left =
    { $count ->
        [one] { $heroes } comes out into the open air.
       *[other] { $heroes } come out into the open air.
    }
story-entered = Entering
    .walk =
        { $led ->
            [yes]
                { $first ->
                    [yes] { $front } leads the way in.
                   *[no] { $front } leads the way back.
                }
           *[no]
                { $first ->
                    [yes] { $front } goes in alone.
                   *[no] { $front } comes back alone.
                }
        }
    .flight =
        { $count ->
            [one] { $heroes } bursts in, out of breath.
           *[other] { $heroes } burst in, out of breath.
        }
    .retreat =
        { $count ->
            [one] { $heroes } creeps back on tiptoe.
           *[other] { $heroes } creep back on tiptoe.
        }
    .fall =
        { $count ->
            [one] { $heroes } lands here in a heap.
           *[other] { $heroes } land here in a heap.
        }
    .jump =
        { $count ->
            [one] { $heroes } steps out of thin air.
           *[other] { $heroes } step out of thin air.
        }
    .decree =
        { $count ->
            [one] { $heroes } ends up here.
           *[other] { $heroes } end up here.
        }
    .slip = { $heroes } slips past the monsters unseen, and reappears here.
story-trap =
    { $passed ->
        [yes] { $hero } spots { $trap } just in time.
       *[no] { $hero } notices { $trap } a moment too late.
    }
story-snared = { $hero } is held fast!
story-freed = { $hero } is cut free.
story-torn-free = With nobody left to help, { $hero } tears free, and it costs a life.
story-monsters = The room is not empty: { $monsters }.
story-wanderers = Something has wandered in since the last visit: { $monsters }.
story-no-wanderers = Nothing has wandered in.
story-sneaked =
    { $passed ->
        [yes] { $hero } melts into the shadows. They have seen nothing.
       *[no] { $hero } treads on something loud.
    }
story-blow = A blow
    .miss =
        { $face ->
            [1] { $hero } stumbles, and { $foe } does not miss the chance.
            [2] { $hero } swings wide, and { $foe } strikes back.
           *[other] { $hero } very nearly lands a blow, but { $foe } is quicker.
        }
    .wound =
        { $left ->
            [one] { $hero } leaves { $foe } reeling, with one life left.
           *[other] { $hero } wounds { $foe }, who has { $left } lives left.
        }
    .kill =
        { $face ->
            [6] { $hero } fells { $foe } with one perfect blow.
            [5] { $hero } cuts down { $foe }.
           *[other] { $hero } gets the better of { $foe }.
        }
story-shot = A shot
    .miss = { $hero }’s arrow whistles past { $foe }.
    .wound = { $hero } puts an arrow in { $foe }.
    .kill = { $hero } drops { $foe } with an arrow.
story-blast = A spell
    .wound = { $hero } speaks one word, and fire tears into { $foe }.
    .kill = { $hero } speaks one word, and nothing is left of { $foe } but smoke.
story-rage = Rage
    .wound = { $hero } roars, and pays { $foe } back in kind.
    .kill = { $hero } roars, and tears { $foe } apart.
story-wounded =
    { $left ->
        [0] That was { $hero }’s last life.
        [one] { $hero } loses a life, and has only one left.
       *[other] { $hero } loses a life, and has { $left } left.
    }
# It may come after the room that the others fled to, so it says where it happens.
story-caught =
    { $left ->
        [0] Still in the fight, { $hero } loses the last of their lives.
       *[other] Still in the fight, { $hero } loses a life, and has { $left } left.
    }
story-died =
    { $followers ->
        [0] { $hero } is dead.
       *[other] { $hero } is dead, and those who followed melt away.
    }
story-follower-lost = { $hero } falls, faithful to the end.
story-shielded = { $hero } leaps in front of { $other }.
story-healed = Healing
    .potion = { $other } drains a potion and regains a life.
    .gift = { $other } is tended, and regains a life.
    .medicine = { $hero } binds { $other }’s wounds, restoring a life.
    .healer = { $hero } lays hands on { $other }, restoring a life.
    .paladin = { $hero }’s victory is answered: { $other } regains a life.
    .bloodthirst = { $hero } feeds on the kill and regains a life.
    .vampirism = { $hero } drinks deep and regains a life.
    .soulcatcher = { $hero } catches the fleeing soul and regains a life.
story-recharged = { $hero } catches the fleeing soul and regains a charge of { $skill }.
story-held = { $hero } turns to hold the monsters off.
story-flight =
    { $passed ->
        [yes] { $hero } gets away.
       *[no] { $hero } turns to run, and is caught.
    }
story-crossing =
    { $passed ->
        [yes] { $hero } gets safely past { $obstacle }.
       *[no] { $hero } comes to grief at { $obstacle }.
    }
story-teleported = Teleporting
    .jump = { $hero } opens a door in the air.
    .flight = { $hero } opens a door in the air, and the monsters snap at nothing.
    .obstacle = { $hero } folds the far side a little nearer.
story-talked =
    { $passed ->
        [yes] { $hero } finds just the right words for { $host }.
       *[no] { $hero } tries to win over { $host }, and gets nowhere.
    }
story-hypnotised = { $hero } gazes at { $host }, who suddenly agrees with everything.
story-peace = There will be no fight here.
story-took = { $hero } pockets { $things }.
story-took-treasure = At last! { $hero } has { $things }. Now for the way out.
story-gave = { $hero } hands { $thing } to { $other }.
opened = Opened
    .door = the door
    .chest = the chest
    .cage = the cage
story-opened = Opening
    .key = { $hero } turns the { PHRASE($lock) } key, and { $what } swings open.
    .lockpicking = A click, a grin, and { $hero } has { $what } open.
    .destruction = { $hero } blows the lock off { $what }.
    .unlocked = { $hero } lifts the lid of { $what }.
story-found = Finding
    .cache = { $hero } notices a hidden cache!
    .passage = { $hero } finds a secret passage!
story-blessed = A blessing settles on the party.
story-learned =
    { $level ->
        [1] { $hero } learns { $skill }.
       *[other] { $hero } reaches level { $level } of { $skill }.
    }
story-tracked = { $hero } reads the tracks that lead { $way }: { $monsters }.
story-foresaw = With eyes closed, { $hero } sees what lies ahead: { $room }.
