## The front page

play-with-friends = Play with friends
    .count = How many friends will join you?
run-as-gm = Run it as game master
    .count = For how many players?
no-table-for-friends = this game has no table for that many friends
tables-all = All tables ({ $count })
tables-also-awaited = Also waiting for you:
tables-running = Games in progress
tables-put-away = Put away
    .hint = These stay off your front page, except when one has something new for you to do.
table-put-away = Put away
    .undo = Bring back

## At the table

remark-left = { $name } has left the table.
ask-follow = They are playing again.
    .go = Watch it
ask-empty = The game is waiting for a seat that nobody has taken: { $seat }.
    .host = The host can give it to a bot.
    .bot = Let a bot play for now
ask-remind = Waiting for { $names } (not connected).
remind = Tell them it is their turn
    .text = { $names }, it is your turn in { $game }!
    .copied = Copied. Paste it into your chat

## The invitation

link-share = Share
    .text = Come and play { $game } with me!
