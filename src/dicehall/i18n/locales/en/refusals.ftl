# Why something was not accepted. Each starts in lower case, because it follows a file's name and line.

with-guess = { $problem }; did you mean `{ $guess }`?
with-choices = { $problem }; write one of: { $choices }

## Playing

move-not-legal = that move cannot be played now
stale-step = the table has moved on since step { $step }; look again, then choose
game-is-over = the game is over
unknown-command = a command needs a `type` that this game knows
no-such-face = a d{ $sides } has no face { $face }
no-roll-asked = no roll is being asked for
not-saved = the game could not be saved, so nothing has changed ({ $cause })

## Opening a table

unknown-game = there is no game `{ $word }`
unknown-bot = this game has no bot `{ $word }`
no-bots = name at least one bot
unknown-seat = a seat is `human`, `bot:NAME` or `gm`, not `{ $word }`
no-gm-seat = this game has no seat for a game master
seat-count = this game has { $least } to { $most } seats
bad-seed = a seed is a whole number of at most 18 digits, not `{ $word }`
other-games-file = this file is for another game

## Finding a table

no-such-table = there is no such table in this hall
no-such-page = there is no such page in this hall
no-key = send a seat's key, as `Authorization: Bearer KEY`
wrong-key = this key does not open that table
not-your-table = this browser has no seat at that table; open the seat's own link to take it
only-watching = a spectator cannot do that

## Starting the hall

port-busy = port { $port } cannot be used ({ $cause }); choose another, or leave out --port
data-unusable = games cannot be saved in { $folder } ({ $cause })
data-in-use = another Dicehall is already open on { $folder }; use that one, or give this one its own --data folder
data-too-new = this was saved by a newer Dicehall and has been left untouched; upgrade to open it

## Any file

no-such-file = there is no such file
unreadable-file = it cannot be read ({ $cause })
file-too-big = the file is larger than { $megabytes } MB
unknown-encoding = the letters on this line are damaged, or in an encoding that is not known here; save the file again as UTF-8
unsure-encoding = this could be “{ $one }” or “{ $other }”, because the file is not in UTF-8; save it again as UTF-8, or say which language it is in
not-a-text-file =
    { $kind ->
        [image] this is a picture, not a text file
        [pdf] this is a PDF, which cannot be read here; bring the file that it was made from
       *[other] this is not a text file
    }
not-text = this line has a character that does not belong in a text file; save it as plain text
empty-file = the file is empty
not-a-document = this is not a Dicehall file, which starts with a `format:` line
no-format = the file has no `format:` line
unknown-format = format `{ $word }` is not known
second-document = a second document starts here; remove the `---` above it
tab-indent = this line has a tab; indent with spaces
stray-colon = there is a `:` too many here; put text that has a colon in "quotes", and check the indentation
unclosed-bracket = a `[` or `{"{"}` on this line is not closed properly; close it, and put text that has a colon or bracket in "quotes"
bad-indent = this line does not line up with those above it; check its indentation and quotes
bad-syntax = this is not valid YAML or JSON ({ $cause })
unknown-alias = `*{ $word }` refers to nothing above it; put text that starts with * in "quotes"
nested-too-deep = values are nested more than { $limit } deep
aliases-too-big = with each `*alias` spelled out, the file is larger than { $megabytes } MB
too-many-values = the file holds more than { $limit } values

## Any value

key-not-a-word = a key must be a plain word
repeated-key = `{ $word }` is already given on line { $first }; keep one, or rename the other
unknown-key = `{ $word }` is not a key that belongs here
stray-comma = `{ $word }` stands alone here; if it is part of the text before a comma, put that text in "quotes"
missing-key = `{ $field }` is missing here; add it
unknown-word = `{ $field }` cannot be `{ $word }`
not-a-whole-number = `{ $field }` must be a whole number such as 4, not `{ $word }`
not-a-number = `{ $field }` must be a number, not `{ $word }`
not-yes-or-no = `{ $field }` must be `true` or `false`, not `{ $word }`
not-a-list = `{ $field }` must be a list: start each item with `- `
not-a-map = `{ $field }` must hold `key: value` pairs, not `{ $word }`
not-a-word = `{ $field }` must be a single word or name
not-words = `{ $field }` must be text, or a map of language to text
not-a-language = `{ $word }` is not a language code such as `en`; put text that has a colon in "quotes"
not-a-pair = `{ $field }` must be two values, written `[first, second]`
too-small = `{ $field }` must be at least { $limit }, not { $word }
too-large = `{ $field }` must be at most { $limit }, not { $word }
too-long = `{ $field }` is too long; the limit is { $limit }
too-short = `{ $field }` cannot be empty
malformed = that is not in the expected form: { $cause }
