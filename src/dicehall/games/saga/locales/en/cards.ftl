# What a game master does by clicking a thing, and what comes of it.

start-here = Start at { $name }
card-about = Who is here
card-people = People
card-doors = Doors and their locks
card-rooms = Rooms
card-door = The door between { $one } and { $other }
card-foes = Foes, for a party of three: { $foes }.
foe-gone = Out of the fight
    .fled = fled
    .yielded = surrendered
card-fate = Fate
    .dead = dead
    .removed = gone

tool-open_here = Change this place
    .hint = Its text, foes, locks, finds and your secret note, and everyone in it.
tool-open_foe = Change a foe
    .hint = Life and numbers, flight or surrender. Or click the foe.
tool-open_people = Change a person
    .hint = Fight, edit, move or remove them. Or click the person.
tool-open_sites = Change a place or a room
    .hint = Any in the land. Or click it on the map.
tool-open_heroes = Edit a whole sheet
    .hint = Every number, craft, spell and thing in one form.
tool-change_foe = Change its numbers
    .hint = This one alone. At 0 life it is dead.
tool-add_foe = One more
    .hint = Another like it joins the fight.
tool-let_flee = It flees
    .hint = It leaves nothing, and does not come back.
tool-offer_surrender = It surrenders
    .hint = The players accept, or fight on.
tool-all_flee = All flee
    .hint = They leave nothing, and count as beaten.
tool-all_surrender = All surrender
    .hint = { tool-offer_surrender.hint }
tool-end_fight = { tool-call_off_fight }
    .hint = { tool-call_off_fight.hint }
tool-fight_person = Fight them
    .hint = Under their own name. If they fall, they are dead for good.
tool-edit_person = Words, wares and secret note
    .hint = What you leave alone stays as it is.
tool-move_person = Move them
    .hint = To the party, or to any place or room.
tool-remove_person = Remove them
    .hint = They are gone until you bring them back.
tool-restore_person = Bring them back
    .hint = Alive, and where they were.
tool-edit_place = Text and secret note
    .hint = { tool-edit_person.hint }
tool-edit_room = { tool-edit_place }
    .hint = { tool-edit_person.hint }
tool-post_foes = Foes
    .hint = Who waits here for a party of three. Other parties meet more or fewer.
tool-hide_find = Hide a find
    .hint = A thing, coins or both, for a search to turn up.
tool-remove_find = Remove a find
    .hint = One that nobody has found yet.
tool-add_room = Add a room beside it
    .hint = With a door between them.
tool-add_entrance = Give it rooms
    .hint = The first is its entrance. Open that one to add the next.
tool-add_door = Add a door
    .hint = To the room on the other side of a wall.
tool-edit_door = Lock or hide it
    .hint = Those who have seen the door still know of it.
tool-edit_chest = Locked chest
    .hint = A room has one at a time.
tool-remove_chest = Remove the chest
    .hint = With all that is in it.
tool-edit_sheet = { tool-open_heroes }
    .hint = { tool-edit_person.hint }
tool-hand_over = Hand a character to another player
    .hint = For good. A player who is left with none makes a new one.

field-attacks = Attacks a round
field-note = Secret note, for you alone
field-on_sale = On sale
field-fights_like = With the numbers of
field-foes = How many of each
field-on_meeting = What the players read on meeting them
field-coins = Coins
field-search_number = A search must reach
field-find = Find
field-side = On which side
field-beyond = It leads to
field-is_locked = Locked
field-secret_door = Found by a search of (0: in plain sight)
field-numbers = Numbers
field-crafts = Crafts (rank 0 to 3)
field-spells = Spells
field-things = Things
field-new_owner = To
field-attribute = Attribute
field-to_reach = Number to reach
field-asked = The players press to roll
site-kind-place = A place with rooms

asked-roll_check = The game master calls for a check.
asked-answer_surrender = A foe offers to surrender.
move-roll_check = Roll for { $hero }: { $attribute } { $number }
move-answer_surrender = { $accepted ->
        [yes] Accept the surrender
       *[no] Fight on
    }
event-foes_fared = The fight turns
    .changed = The game master changes a foe: { $foes }.
    .fled = Fled from the fight: { $foes }.
    .pleads = Offering to surrender: { $foes }.
    .yielded = The surrender is accepted: { $foes }.
    .refused = The surrender is refused: { $foes }.
event-foe_fell = { $foe } falls.
event-person_went = { $here ->
        [yes] { $name } arrives.
       *[no] { $name } leaves.
    }
event-check_called = A check of { $attribute } { $number } is called for: { $heroes }.
event-spell_written = { $known ->
        [yes] { $hero } now knows a spell: { $spell }.
       *[no] { $hero } no longer knows a spell: { $spell }.
    }
event-handed_on = { $hero } has a new player.

bad-check = `{ $word }` is not a check; write an attribute and a number, such as `perception 12`, and then `success/failure` if you like
foe-is-out = that foe is no longer in the fight
only-one-of-them = there is only one of that person; start a fight to bring in creatures
person-is-busy = that person is in a party’s pay or in a fight
person-not-here = that person is not where the party is
fight-is-on = a fight is going on there; click a foe to change it
story-needs-foes = the story hangs on these foes; keep one, and let it flee or surrender when they meet
no-room-for-more = there cannot be more of those than { $limit }
no-entrance-here = only a landmark can be given an entrance; add a further room beside one that is there
not-in-one-party = the character and the player must be in one party
