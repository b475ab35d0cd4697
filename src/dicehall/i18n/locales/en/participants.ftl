## The people at a table

company = At the table
    .short = Table
your-turn = Your turn
playing-with = with { $names }
seat-free = Free seat
seat-bot = a bot
seat-you = you
seat-host = host
seat-away = not connected
seat-stood-in = a bot is standing in
seat-waited = to move
seat-menu = More for { $name }
the-operator = The hall’s operator
watchers = { $count ->
        [one] 1 spectator is
       *[other] { $count } spectators are
    } watching, and can see public facts only.
your-name = Your name
    .save = Save
chat = Chat
    .hint = Say something, or /roll 2d6+1
    .send = Send
summons = When it is my turn:
    .sound = chime
    .notice = notify
stand-in = Let a bot stand in
stand-down = Stop the stand-in
    .own = Take my seat back
reissue = Replace a lost link
    .confirm = Every link and browser that opens { $name }’s seat will stop working, and the table will be told. Go on?
export = Save as a file
    .ask = Ask to save as a file
restore = Restore a table from its file
delete = Delete the table
    .confirm = Delete this table for everyone, with its whole story and its backups? This cannot be undone.
forget = Leave the table
    .confirm = This browser will forget the table. Your seat stays taken, and its link still opens it. Go on?
older-tables = Older tables
invite-internet = Invite over the internet

## Announcements

remark-sat = { $name } has taken a seat.
remark-renamed = { $name } is now called { $other }.
remark-reissued = The link to { $name }’s seat was replaced. The old one no longer works.
remark-let_in = The host let { $other } into { $name }’s seat. Its old link no longer works.
remark-stood_in = A bot is standing in for { $name }.
remark-came_back = The bot has given { $name }’s seat back.
remark-took_back = { $name } took a move back.
remark-undid = { $name } has undone what last happened.
remark-played_on = { $name } played on, which counts as a no.
remark-declined = { $name } said no.
remark-exported = { $name } saved this game as a file, with all its secrets.
remark-rematch = { $name } has set up a rematch.

## Takebacks and other questions

undo = Undo
    .ask = Take back
    .hint = Undo your last move. Once a die is rolled, something hidden shows or another seat acts, everyone must agree.
undo-points = Undo back to…
    .hint = Pick the first move to undo. All that is above it goes too, and those who saw it are told.
    .quiet = A move with nothing to tell.
    .bots = { $count ->
        [one] A bot’s move. It will play again at once.
       *[other] { $count } moves of bots. They will play again at once.
    }
    .earlier = Earlier moves
rewound = A move was taken back.
ask-takeback = { $name } asks to take back their last move, and all that has happened since.
ask-export = { $name } asks to save this game as a file. Whoever has the file can see every secret in it.
ask-waiting = Waiting for an answer from:
ask-granted = Everyone agrees.
ask-knock = Someone called { $name } asks for { $owner }’s seat{ $present ->
        [yes] , although it is open in another browser now
       *[no] {""}
    }. Let them in only if you are expecting them.
ask-return = A bot is playing your seat.
ask-sit = There is a free seat at this table.
ask-rematch = A rematch is waiting.
    .go = Go to it
agree = Agree
refuse = No
never-mind = Never mind
let-in = Let them in

## Links

link-invite = Invite your friends
    .button = Invite
    .hint = Send everyone this one link. Each types a name and takes a free seat.
link-watch = A link for spectators
    .button = Spectators’ link
    .hint = Whoever opens it can watch. They see no secrets and no chat.
link-own = Your own seat’s link
    .button = Play on another device
    .hint = Open it on your other device. Keep it to yourself: whoever has it plays as you.
link-reissued = { $name }’s new link
    .hint = It opens that seat and its secrets, so send it to { $name } alone. It is shown only this once.
link-qr = The link as a QR code
link-copy = Copy the link
    .done = Copied
reach-here = For now this link works only on this computer.
reach-lan = This link works on your home network. For friends elsewhere:
reach-ask = Whoever runs the hall can open it to the internet.

## Sitting down

sit = Take a seat
sit-as = Sit down as { $seat }{ $known ->
        [yes] {" "}({ $was }’s seat)
       *[no] {""}
    }
sit-all = Play every seat on this screen
sit-here = Play this seat on this screen too
    .go = Switch to this seat
sit-full = Every seat is taken.
sit-return = Played here before, on another device or at another address? The host can let you back in.
    .as = I am { $name }
sit-knocking = Waiting for the host, who must have the table open…
sit-watch = Just watch

## Looking back

replay = Replay
    .first = To the beginning
    .back = A step back
    .play = Play or pause
    .next = A step on
    .last = To the end
    .step = Step
    .eyes = Whose view
    .leave = Back to the table
eyes-watch = As a spectator saw it
eyes-seat = As { $name } saw it
eyes-all = With all revealed

## The commands

export-done = Saved { $file }. It holds every secret of the game.
export-choose = Name one of these tables:
restore-done = Restored as table { $id }, with its seats free. It is on the hall’s front page for its operator.
restore-invitation = To invite others, put this after the hall’s address: { $path }

## Refusals

no-such-link = this link opens nothing here; it may have been replaced, or its table deleted, so ask the host for a new one
link-revoked = this seat’s link has been replaced; reload the page, or ask the host for the new link
too-many-links = a table can have { $limit } links
no-such-seat = there is no such seat for a person at this table
seat-taken = someone has just taken that seat
not-let-in = the host has not let you in; they must have the table open to answer
name-taken = someone at this table is already called { $name }
nothing-written = write something first
line-too-long = that is longer than { $limit } letters
not-operator = only whoever runs the hall can do that
not-host = only the table’s host can do that
last-person = at least one person must stay in the game
bot-standing-in = a bot is playing this seat; take it back first
nothing-to-take-back = you have no move that can be taken back
already-undone = that move has already been undone
nothing-asked = that question is no longer open
needs-consent = a running game’s file holds its secrets, so every seat must agree first
still-secret = that view is a secret until the game is over, and then only for those who played
game-not-over = the game is not over yet
too-many-tables = this hall holds its limit of { $limit } tables; delete some, or ask whoever runs it to allow more
hall-busy = the hall is too busy just now; try again in a moment
not-a-table-file = this is not a table’s file, as made by “Save as a file” or `dicehall export`
table-file-damaged = this table’s file is damaged or cut short, so nothing was restored ({ $cause })
no-tables = no tables are saved in { $folder }
file-exists = { $file } is already there; choose another name with -o
file-not-written = { $file } cannot be written ({ $cause })
table-file-unread = { $file } cannot be read ({ $cause })
