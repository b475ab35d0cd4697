## The game master

seat-gm = The GM
    .plain = the GM
gm-bar = The game master’s tools
palette = Commands
    .hint = What do you want to do?
    .do = Do it
rulings = Rulings
    .hint = You are asked about those that are on. The automatic GM decides the rest.
    .hand = Hand them all to the automatic GM
    .take = Take them all back
    .always = Let the automatic GM decide these from now on
view-as = View as
    .hint = See the table as a player does. You can play for them there, too.
    .back = Back to the GM’s screen
    .now = You are in { $name }’s seat.
book = The book and your notes
notes = Your notes
    .hint = Only you can read these.
    .saved = Saved.
everyone = Everyone
tool-narrate = Narrate
    .short = Narrate
    .hint = Tell the players what happens, or answer what one of them tries.
tool-speak = Speak as someone
    .hint = Say something in a character’s voice.
tool-whisper = Whisper
    .short = Whisper
    .hint = Tell one player a secret. Nobody else can tell that you did.
search-narrate = describe say read aloud text story
search-speak = NPC dialogue voice talk
search-whisper = secret private message
narration = The game master says
    .dismiss = Put it away
card = Card
    .note = Secret note
    .unchanged = As it is
    .others = Add others
    .find = Search the list
    .gone = That cannot be opened just now.
field-text = What is said
field-speaker = Who speaks
field-to = To
declare = Tell the GM
    .hint = Try something else: “I bribe the guard”
    .secret = in secret
told-spoken = { $speaker }: “{ $text }”
told-only = Heard only by { $names }.
told-declared = { $name } tries something: { $text }
told-typed = { $name } rolls a d{ $sides } by hand: { $face }.
gm-deciding = The game master is deciding…

## At a real table

own-dice = I roll my own dice
roll-wanted = Roll a d{ $sides } { $why }
roll-awaited = { $name } is rolling a die…
roll-for-me = Let the hall roll this one
roll-for-them = Let the hall roll for them
television = Shared screen
seat-absent = away tonight
evening = End the evening
    .hint = A backup is saved, and everyone sees a recap when they next open the table.
    .words = Your own words for the recap, if you like
recap = The story so far: evening { $number }
    .button = Last time…
    .go = Play on
remark-evening = { $name } ended the evening. A backup is saved.

## Refusals

one-gm = a table has only one game master
no-spare-seat = a spare seat needs a game master, and a game that a player can join later
no-gm-here = this table has no game master
only-gm = only the game master can do that
gm-has-no-stand-in = the game master’s seat is handed over under “Rulings”
answer-first = answer the question that is waiting first
die-awaited = a die must be rolled first
not-your-roll = that die is someone else’s to roll
out-of-range = `{ $field }` must be from { $least } to { $most }, not { $word }
no-text = write something first
text-too-long = that is longer than { $limit } letters
not-plain-text = that has a character in it that cannot be shown
