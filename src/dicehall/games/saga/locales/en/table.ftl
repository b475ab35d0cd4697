# The table's screens.

save = Save
use = Use
accept = Accept
name = Name
travel = Travel
map = The map. The arrow keys lay a course, and Enter sets out.
skip = Click anywhere to skip ahead
scene = Where you are
entrance = entrance

## Who must do what

call-making = The characters are being made
call-apart = The players are apart, and each party keeps its own secrets
call-course = To { $place }: { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, about { $span }
    .tired = You will have to sleep on the way
call-fight = { $round ->
        [0] A free volley for { $hero }: click a foe
       *[other] { $hero }’s turn: click a foe to attack it
    }
    .unreached = { $hero } cannot reach a foe: use a spell or a potion, or hold back
call-waiting = Waiting for { $heroes }
call-reward = There is experience to divide
call-led = { $leader } leads the way
call-standoff = Talk, fight or back away
call-indoors = Click a room to go there
call-people = Talk to someone, or click the map to travel
call-door = Go inside, or click the map to travel
call-outdoors = Click the map to see the way there

## The scene

scene-where = Cell { $cell } · { $danger }
has-news = There is something new to ask
trade-scales = Buys and sells
trade-bed = Has beds
trade-holy = Heals
trade-anvil = Repairs
trade-lesson = Teaches
trade-clash = For hire
topic-tomorrow = You can try again tomorrow
topic-trap = { $hero } rolls { $trap }
lock-numbers = Locked · strength { $strength } · resistance { $resistance }{ $jammed ->
        [yes] {" "}· jammed
       *[no] {""}
    }
lock-key = Use the key
lock-pick_lock = { $hero } picks it
lock-force = { $hero } forces it
pick-up = { $hero } takes it
no-room = No room in the bag
search = Search
    .hint = { $hero }, d10 + { $bonus }{ $best ->
        [0] {""}
       *[other] {" "}· best so far { $best }
    }
search-thoroughly = Search thoroughly
    .hint = { $hero }, a sure { $total } in 3 shifts
camp = Sleep
    .hint = 6 hours, { $safe ->
        [yes] safe
       *[no] at some risk
    }
lodge = Sleep in beds
    .hint = 6 safe hours for everyone. Restores mags, but no life
no-bed = With no bed to be had here, step outside the walls to sleep.
leads = Leads
lead-here = You are here
quest-level = { $main ->
        [yes] main quest
       *[no] for level { $level }
    }
    .hard = for level { $level }, above yours
quest-pay = { $experience } experience each
quest-offered = On offer
quest-open = Under way
quest-done = Done
pen-pin = Pin
    .hint = Click this, then a cell, to name it. An empty name pulls the pin out.
    .name = A name for this cell
pen-paint = Paint the map…
    .rub = Rub out

## The party

open-sheet = { $hero }’s sheet
sleep-in = Sleep within { $span }
exhausted = Exhausted: sleep now
guard = attack { $attack } · defence { $defence } · { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    } left
has-fled = Has fled
is-changing = Changing weapons
is-away = { $hero } is elsewhere
wage = { $wage } a day
dismiss = Dismiss
cure = Cure
points = { $points ->
        [one] 1 point
       *[other] { $points } points
    } to spend

## Fights

fight-round = { $round ->
        [0] A free volley
       *[other] Round { $round }
    }
fight-it-out = Fight it out
    .hint = Attack the weakest until it is over, or someone is in danger
fight-danger = Someone is in danger, so each move is yours to choose.
fight-next = is still to act, or may go now
foe-numbers = attack { $attack }{ $attacks ->
        [1] {""}
       *[other] {" "}×{ $attacks }
    } · defence{"\u00A0"}{ $defence }
foe-breath = breath { $attack }, at everyone
foe-aloft = in the air
foe-stunned = dazed
foe-open = no defence roll left
blow-poison = poisons
blow-curse = curses
blow-break = breaks things
flee = Flee
hold = Hold back
    .guard = Hold back · defence +{ $guard }
change-weapon = Change to { $thing } · 2 rounds

## People

tab-talk = Talk
tab-market = Trade
tab-lessons = Learn
hire = Hire, for { $wage } a day
    .hint = life { $life } · attack { $attack } · defence { $defence } · speed { $mobility }, on foot
heal = Heal { $patient } by { $life }
recharge = Recharge: { $thing }
temple-rates = Healing here costs { $fee } for { $dose } life. Poison and curses need a potion or a spell. Magic things are recharged for a coin a mag.
repair = Repair: { $thing }
repair-rank = { $rank ->
        [1] Broken things are patched here, to half of what they were.
        [2] Broken things are restored here to what they were.
       *[3] Broken and patched things leave here better than new.
    }
lesson-takes = takes { $span }
no-lessons = There is nothing more that you can learn here.
for-sale = For sale
to-sell = { $hero } can sell (bag { $weight } of { $limit })
to-spend = { $shared ->
        [yes] To spend, with your companions’:
       *[no] To spend:
    }
wear-it = Put on what is bought
basket-buy = Buy one more: { $name }
basket-sell = Sell one more: { $name }
basket-fewer = One fewer: { $name }
basket-pay = Trade, and pay
basket-get = Trade, and get
basket-empty = The basket is empty

## The sheet

points-left = { $points ->
        [one] 1 point
       *[other] { $points } points
    } to spend, at most { $most } on one attribute.{ $more ->
        [0] {""}
       *[other] {" "}Levels still to spend after this one: { $more }.
    }
no-defences = Too heavily laden to roll for defence at all. Drop something.
speed-sum = fathoms a round: mobility number { $mobility }{ $times ->
        [1] {""}
       *[other] {" "}× { $times } mounted
    }, and 2 more on a road. The party makes { $party }.
crafts = Crafts
spells = Spells
use-now = Use now
in-use = In use
bag = Bag: weight { $weight } of { $limit }
wear = { $kind ->
        [weapon] Wield
        [mount] Ride
       *[other] Wear
    }
mend = Mend
topic-teleports = moves the whole party
improve = Improve
    .thing = Improve: { $thing }
bend = Make a lockpick
more = More: { $name }
put-in-bag = Put away
give-to = Give to { $taker }
drop = Drop
extras = Name, coins and place in the party
other-face = The other face
give-coins = Give coins
    .to = To whom

## The journal

journal = Journal
    .kept = Kept by { $scribe }
    .export = Save the journal
journal-party = The party
journal-hero = { $name }, { $kind }, level { $level }
journal-quests = Quests
journal-tokens = Carried for quests
journal-notes = Notes
journal-places = Places
journal-chronicle = Chronicle
journal-day = Day { $day }
note-write = Add the note
    .hint = A suspicion, a debt, a name to remember…
note-strike = Strike this note out
retire = End the campaign
    .hint = This closes it for everyone, for good. To stop for today, just close the page: every move is saved.
    .yes = End it

reward-total = { $total } experience to divide
reward-proposed = This split of { $total } experience is proposed
reward-main = The great quest is over. The land is still open, for as long as you care to wander.
reward-take = Take it
split-propose = Propose these shares
split-uneven = The shares must add up to { $total }.
split-waiting = Waiting for the others. Unless everyone accepts a split, it is shared evenly.
ending-tally = Day { $day } · quests done: { $quests }
ending-other = A new campaign
ending-look = Look at the map

## Making a character

making = Who are you?
making-again = The road goes on
    .hint = Your character is dead, and their things lie where they fell. The next one starts with { $experience } experience.
making-ready = Play as { $name }
    .hint = A ready { $kind }. One click, and you are on the road.
making-roll = Let the dice decide
    .hint = Roll d10 for a race, then roll each attribute.
making-choose = Or choose a race, and roll its attributes
making-name = Your { $race } is called
making-profession = Choose a profession
making-none = None, for now
    .hint = A teacher can give you one later, for a fee.
making-figures = Life { $life } · attack { $attack } · defence { $defence } · speed { $speed }

## A new campaign

setup-land = The land
setup-written = The written campaign: a mystery, a goose and a dragon.
setup-generated = A new world
    .about = Coasts, towns and quests that nobody has seen.
    .size = Size, in cells
    .seed = World seed (leave it empty for a surprise)
setup-file = Your own campaign
    .about = From a file.
    .choose = The campaign’s file
setup-party = The party
    .hint = Three is a sound party, and foes are scaled to fit any other. The first character leads.
setup-place = Character { $number }
setup-build = Who they are
    .open = Decide later
player-me = On this screen
player-link = A friend, by link
player-bot = A bot companion
player-nobody = Nobody
setup-house = House rules
house-draw = Draw it yourself.
    .about = The land is only described, and the cartographer paints the map, mistakes and all.

## The map in words

in-words-around = Around you
in-words-sites = On your map, the nearest first
in-words-here = You are here.
# $bearing is a point of the compass, or "here".
in-words-site = { $name }: { $bearing }. Cell { $cell }, distance { $cells }.
in-words-door =
    { $locked ->
        [yes] A locked door, { $bearing }: { $room }
       *[no] A door, { $bearing }: { $room }
    }
    .unknown = not yet seen
