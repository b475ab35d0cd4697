## The frame

summary =
    { $round ->
        [0] Handing out runes
       *[other] Round { $round }: Scleroticus has { $blue } Life, and Rapthus { $crimson }
    }
round = Round { $round }
beast-asleep =
    { $round ->
        [0] The Beast sleeps
       *[other] The Beast sleeps, at most until round { $round }
    }
beast-hunts = The Beast is after { $prey }
beast-walled-off = The Beast can reach nobody
allied = Allied
options = Options
you = your power
power = power
    .about = Power pays for spells. It returns only by the Source, the Fountain or the Ring.
power-count = { $count } power
life-of = Life: { $life } of { $full }
    .skill = Life { $life }: a monster’s skill in a fight. One wound ends it.
magic-of = Magic: a spell works on a roll of { $magic } or less
hidden-runes =
    { $count ->
        [one] Holds 1 hidden rune.
       *[other] Holds { $count } hidden runes.
    }
gone-fallen = fallen
gone-escaped = escaped
copies = ×{ $count }

turn-of = { $side }’s turn
before-turns = Setting up
phase-1 = Draw power
    .about = From the Source, the Fountain or the Ring. Then pay for your monsters.
phase-2 = Move
    .about = Up to two pieces, up to two fields each. One that goes two fields cannot act.
phase-3 = Act
    .about = Each piece may announce one attack, spell or search.
phase-4 = Answer
    .about = Whoever is attacked may cast in defence.
phase-5 = Resolve
    .about = The dice settle the answers, then the spells, fights and searches.
phase-6 = Dismiss
    .about = End lasting spells, and exchange runes and items between mages on one field.

## Who must do what

call-over = The duel is over
call-rolling = A die is being rolled…
call-handing_out = Hand out your runes.
    .other = { $side } is handing out runes…
call-upkeep = Pay for your monster, or let it go.
    .other = { $side } is deciding whether to keep a monster…
call-moving =
    { $moved ->
        [0] Your move. Pick a piece, then a lit field.
       *[other] You may move one more piece.
    }
    .other = { $side } is moving…
call-interjecting = Your rival has moved. Release a suspended spell?
    .other = { $side } may release a suspended spell…
call-acting = Cast, attack or search, then end your turn.
    .other = { $side } is choosing actions…
call-assisting = You may join the attack on the Beast.
    .other = { $side } may join the attack on the Beast…
call-answering = You are under attack! Answer it, or let it come.
    .other = { $side } may answer…
call-answered = Your answer is ready.
call-robbing = Choose what to take.
    .other = { $side } is choosing what to take…
call-tidying = Exchange or dismiss, then end your turn.
    .other = { $side } is ending the turn…
call-courted = Your rival offers an alliance.
    .other = { $side } is weighing the offer…

ask-upkeep = Upkeep
    .hint = A summoned monster stays while you pay 1 power a turn.
ask-interjecting = Your suspended spell
    .hint =
        { $count ->
            [0] Nothing is in its range. You are asked anyway, so that your rival learns nothing.
           *[other] Releasing it is free, and needs no roll.
        }
ask-answering = Your answers
    .hint =
        { $count ->
            [0] You hold none. You are asked anyway, so that your rival cannot tell.
           *[other] Each mage may answer once, and answers are settled first.
        }
ask-robbing = Your spoils
    .hint = Take one.
ask-courted = Join forces against the Beast?
    .hint = Allies cannot harm each other, and attack the Beast together. If it dies, you both win. There is no going back.

## The desk

deeds-announced = Announced
deeds-coming = Coming
deed-modifier =
    { $ahead ->
        [yes] Ganging up: +{ $modifier } to the roll
       *[no] Outnumbered: −{ $modifier } to the roll
    }
status-fresh = It has only just come, and waits for the next turn.
status-spent = Has no action left this round.
status-far = Has moved too far to act this turn.
status-moved = Has moved, and can still act.
status-search = Can search here, once you finish moving.
status-attack = Can attack here, once you finish moving.
status-leave = Can leave the library here, once you finish moving.
escaped = You have escaped
    .hint =
        { $allied ->
            [yes] You win unless { $rival } leaves too, in better health. If the Beast is slain, you both win.
           *[no] You win, unless { $rival } slays the Beast, or leaves in better health.
        }
    .skip = Skip to the result
walk-acts = can still act
walk-far = too far to act
walk-list = as a list
hazard-wall = a Wall: trying it costs 1 Life
hazard-trap = a trap lies here
hazard-blaze = a blaze: costs the action
hazard-pitfall = the Pitfall: costs 1 to 3 Life
give-to = Click one below to give it to { $taker }, who holds
bout-odds = { $ours } against { $theirs }
    .spear = The Spear takes 1 Life from { $piece } either way.
    .speared = Against the Spear, { $piece } loses whatever the dice say.
price = Costs { $cost } power.

composer = Runes
    .hint = Pick an action (square) and a target (round) to compose a spell.
    .no-spell = These runes make no spell. Search for more, or exchange with a friend.
    .after-action = Now pick a target rune.
    .after-target = Now pick an action rune.
    .after-overlay = Now pick an action and a target.
    .clear = Put the runes back
spells-ready = Can cast now
spells-other = Also knows
spells-known = Knows
card-cost = Cost
    .value =
        { $reach ->
            [yes] { $cost } + 1 a field
           *[no] { $cost }
        }
card-chance = Chance
    .value = { $chance }%
card-range = Range
    .value =
        { $range ->
            [0] own field
            [one] 1 field
           *[other] { $range } fields
        }
card-many-targets = Click a lit field on the board, or open the list.
obstacle-power = You do not have the power for it.
obstacle-held = Hold Rune stops { $piece } from casting.
obstacle-answer = It is an answer: you will be offered it in your rival’s turn, in phase 4.
obstacle-phase = Spells are cast in phase 3 of your turn, after moving.
obstacle-spent = There is no action left for { $piece } this round.
obstacle-assisting = In your ally’s turn you can only attack the Beast.
obstacle-no-weapon = It needs the Orb, Powder, Spear or Sword, and an enemy in range.
obstacle-no-target = There is nothing in range for it to work on.
obstacle-no-far-target = Reach would bring nothing more into range.

button-reflect = { $piece }: Reflect { $spell }
button-cast-at = Cast on { $target }
button-cast-on = Cast on { $target }
button-cast =
    { $here ->
        [yes] Cast it
       *[no] Cast on { $caster }
    }
button-using = with { $item }
button-burns-friends = burns your own side

## The board

counter = { $piece }, Life { $life }, in { $field }
prop-tokens = Two face-down tokens. A mage who stands here may search them.
prop-buried = Face down here: { $thing }
prop-loot = Lying here, for a mage who searches: { $things }
prop-illusion = It is an illusion.
prop-wall = { $side }’s. Nothing crosses it, and trying costs 1 Life.
    .pending = { $side }’s. It will close once the field is empty.
prop-trap = { $side }’s. It goes off at the first enemy to enter.
prop-blaze = { $side }’s. The first enemy to enter stops, and loses their action.

## Looking back

secrets-tokens = Tokens in a dashed ring still lay face down.
secrets-hand = Dealt to { $side }
secrets-spells = Secret spells

## Handing out runes

handout = { $side }, hand out your runes
    .goal = Take the rival Master’s last Life to win. Spells cost power, which does not come back by itself: search the face-down tokens for more, and for weapons.
    .how = Click a rune to give it to the lit mage, or drag it. A spell needs, in one mage’s hand:
    .done = All are handed out. Click a rune to take it back.
    .mage =
        { $master ->
            [yes] If he falls, you lose. Spells work { $chance }% of the time.
           *[no] Spells work { $chance }% of the time.
        }
    .no-spell = No spell yet.
    .arrange = Arrange for me
    .ready = Ready

## Moves

done-moving = Finish moving, and act
done-acting = Go on to exchange or dismiss
done-assisting = Done
done-interjecting = Keep it for later
done-answering = Let it come
done-answered = Roll the dice
done-tidying = End turn
move-end_turn = End turn
move-hand_out = Hand the runes out in the suggested way
move-redeal = Ask for a new deal
    .why = Your runes make no wounding spell and no monster, so you may show them and have both hands dealt again.
move-walk = Move { $piece } to { $field }
move-attack = { $piece } attacks { $defender }
move-search = { $piece } searches
    .hidden = Two face-down tokens
    .lying = What lies here
move-leave = Leave the library
    .note = A lesser win. It stands unless your rival slays the Beast, or leaves in better health.
move-cast =
    { $aim ->
        [piece] { $piece }: { $spell } on { $target }
        [item] { $piece }: { $spell } on { $target }, with { $item }
        [field] { $piece }: { $spell } on { $target }
        [deed] { $piece }: { $spell } against { $target }
        [armed] { $piece }: { $spell }, with { $item }
       *[none] { $piece }: { $spell }
    }
move-release =
    { $aim ->
        [piece] Release { $spell } on { $target }
        [item] Release { $spell } on { $target }, with { $item }
        [field] Release { $spell } on { $target }
       *[none] Release { $spell } on { $piece }
    }
move-drink = { $piece } drinks { $thing }
move-throw_orb = { $piece } throws the Orb at { $victim }
move-throw_powder =
    { $yes ->
        [yes] Blind { $victim } with the Powder, and refuse the fight
       *[no] Blind and rob { $victim } with the Powder, but fight
    }
move-take = Take { $thing } from { $victim }
move-give_rune = { $piece } gives { $thing } to { $taker }
move-give_item = { $piece } gives { $thing } to { $taker }
move-dismiss = Dismiss { $spell }
move-pay =
    { $yes ->
        [yes] Pay 1 power, and keep { $piece }
       *[no] Let { $piece } go
    }
move-offer_alliance = Offer an alliance against the Beast
move-answer_offer =
    { $yes ->
        [yes] Join forces
       *[no] Refuse
    }
move-auto_pass = Pass for me when I have no answer
    .offer = From now on, pass for me when I have no answer. A quick pass can give my hand away.
    .warning = It also passes when you have no action. A quick pass can give your hand away.
move-resign = Resign
    .yes = Yes, concede the point

## The end

ending =
    { $count ->
        [0] A draw
        [one] { $winner } wins
       *[other] Both wizards win
    }
ending-master = { $loser } has fallen, so { $winner } must have been right about the spell.
ending-beast =
    { $count ->
        [one] The Beast is dead, and nobody will dare to argue with { $winner } now.
       *[other] The Beast is dead. The quarrel can wait until after the feast.
    }
ending-escape = { $winner } got out of the library alive. It is a lesser win, but it counts.
ending-compared =
    { $count ->
        [0] The wounds are counted, and there is nothing to choose between them.
       *[other] The wounds are counted, and { $winner } has come off better.
    }
ending-both_fell = Both Masters have fallen. The point of theory remains open.
ending-resigned =
    { $count ->
        [0] { $loser } concedes, but nobody is left to claim the point.
       *[other] { $loser } concedes the point.
    }
ending-round =
    { $round ->
        [0] Before the first round
       *[other] In round { $round }
    }
ending-again = Play again
ending-other = Set up another duel
ending-show = Show the ending
ending-look = Look at the board, with every hand shown

## A new duel

setup-opponent = Opponent
opponent-easy = Easy bot
    .about = Good for a first duel.
opponent-normal = Normal bot
    .about = It knows what it is doing.
opponent-hard = Hard bot
    .about = It thinks a few turns ahead.
opponent-random = Random bot
    .about = It does anything at all.
opponent-screen = A friend here
    .about = On this screen, with a curtain between turns.
opponent-link = A friend by link
    .about = On their own device. You get a link to send.
setup-side = Your side
setup-board = Set-up and board
setup-generated = Another library
    .about = Newly drawn, and fair to both sides.
    .seed = Its seed. The same number draws the same library; leave it empty for a surprise.
setup-file = Your own
    .about = From a board file.
    .choose = A board file, in YAML or JSON
setup-house = House rules
house-income = Income.
    .about = Each side gains 1 power every turn.
house-beast_in_play = A sure Beast.
    .about = Its token is never among those set aside.
house-open_hands = Open hands.
    .about = Both sides see all runes, prepared spells and illusions.
house-transfer_rune = Transfer Rune.
    .about = It steals a random rune, and takes the place of Transfer Fire.
house-draining_ring = A fickle Ring.
    .about = On a low roll it drains power.
house-beast_never = A sound sleeper.
    .about = The Beast never wakes by itself.
house-master_life = Master’s Life
house-master_magic = Master’s Magic
house-apprentice_life = Apprentice’s Life
house-apprentice_magic = Apprentice’s Magic
house-starting_power = Starting power
house-beast_wakes = Beast wakes after round

## The board in words

in-words-pieces = Pieces
in-words-things = On the floor
in-words-fields = Fields
in-words-piece = { $piece }, Life { $life }
in-words-at = { $field }: { $text }
    .far = { $field } (steps from your Master: { $steps }): { $text }
in-words-links = { $field } is next to: { $links }.
## Above the house rules, on the form for a new duel

house-as-shown = The duel is played by what stands here. A board with house rules of its own fills them in.
## In place of the usual words, with the house rule of Income

with-income =
    .goal = Take the rival Master’s last Life to win. Spells cost power, and you gain 1 each turn: search the face-down tokens for more, and for weapons.
    .power = Power pays for spells. You gain 1 each turn, and more by the Source, the Fountain or the Ring.
