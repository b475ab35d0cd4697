term-half_weakest = half the weakest of strength, dexterity and perception
term-level = level
term-base = base

editing-weights-defence_from = Attribute for defence
    .dexterity = Dexterity
    .weakest = The weakest of strength, dexterity and perception
editing-creature-habit = Habit
    .winds_up = Winds up for a heavy blow
    .stalks = Stalks the weakest
    .avenges = Avenges its wounds
    .curls = Curls up when wounded
    .leads = Leads the others
editing-knack-effect = Effect of a knack
    .cover = Covers a friend
    .aim = Adds to their own next attack
    .aid = Adds to a friend’s next attack
    .lunge = Hits harder and defends worse
    .sweep = Attacks two foes
    .expose = Lowers a foe’s defence
    .hinder = Lowers a foe’s attack
    .distract = Costs a foe its turn

house-share = Share a kill’s experience.
    .about = Everyone still in the fight gets an even part, whoever struck the blow.

move-use_knack = { $hero }: { $knack }{ $has_target ->
        [yes] { " " }({ $target })
       *[no] { "" }
    }
knack-cover = Take a friend’s blows at +{ $strength } defence, whenever you have more life.
knack-aim = +{ $strength } to your next attack or spell.
knack-aid = +{ $strength } to a friend’s next attack or spell.
knack-lunge = Attack at +{ $strength }, and lose twice that in defence until your next turn.
knack-sweep = Attack a foe and the next in line, each at −{ $strength }.
knack-expose = −{ $strength } to a foe’s defence for the whole fight.
knack-hinder = −{ $strength } to a foe’s attacks for the whole fight.
knack-distract = Attack with perception +{ $strength } to cost a foe its turn. It works once on each.
habit-winds_up = Every third round it picks a victim, and then strikes at +{ $strength }. Hold back, cover them or stun it.
    .name = Winds up
habit-stalks = It goes for whoever has least life, at +{ $strength } if they are down to half. Heal or cover them.
    .name = Stalks the weak
habit-avenges = It goes for whoever wounded it last, at +{ $strength }. Let your toughest strike last.
    .name = Hits back
habit-curls = Once wounded, it has +{ $strength } defence until your next turn. Strike hardest first.
    .name = Curls up
habit-leads = While it stands, its followers attack at +{ $strength }.
    .name = Leader

event-used_knack = Knack
    .cover = { $hero } stands ready to take the blows meant for { $target }.
    .aim = { $hero } gets ready ({ $knack }): +{ $strength } to the next attack.
    .aid = { $hero } helps { $target } ({ $knack }): +{ $strength } to the next attack.
    .lunge = { $hero } takes a risk ({ $knack }): attack +{ $strength }, defence −{ $cost }.
    .sweep = { $hero } goes for two at once ({ $knack }), at −{ $strength }.
    .expose = { $hero } finds a weak spot. { $target } has −{ $strength } defence.
    .hinder = { $hero } gets in the way. { $target } attacks at −{ $strength }.
    .distract = { $hero } tries to distract { $target }.
event-covered = { $by } steps in front of { $friend }.
event-guarded = { $hero } holds back, at +{ $guard } defence.
event-habit_shown = Habit
    .winds_up = { $foe } winds up. The next blow is for { $target }, at +{ $strength }!
    .stalks = { $foe } smells blood, and goes for { $target } at +{ $strength }.
    .avenges = { $foe } turns on { $target }, at +{ $strength }.
    .curls = { $foe } curls up: +{ $strength } defence.
