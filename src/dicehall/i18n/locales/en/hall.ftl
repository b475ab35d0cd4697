## Every page

hall-name = Dicehall
hall-tagline = Pull up a chair. The dice are warm.
page-title = { $page } · Dicehall
back-to-hall = Back to the hall
rulebook = Rulebook
close = Close

## The front page

games-heading = Games
play-now = Play now
continue = Continue
look-back = Look back
tables-heading = Your tables
finished-heading = Finished games
last-played = Last played { $ago }
just-now = just now
table-unreadable = This table cannot be opened

## A new table

setup-begin = Begin
setup-problems = That will not work yet:
setup-unreachable = The hall cannot be reached. Is it still running?
setup-seed = Dice seed
    .hint = Leave it empty for real chance. With a seed the dice repeat exactly, and everyone at the table is told.
file-problem = line { $line } of your file: { $problem }

## The table

log-heading = The story so far
log-earlier = Earlier in the story
offline = The hall cannot be reached. Your game is saved; trying again…
seeded = Seeded dice
    .title = The host chose a seed, so these dice repeat exactly.
watching = You are watching
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole map
die-shows = A die showing { $face }
throw-sum = { $face } { $sign } { $bonus } = { $total }
throw-need = against { $need }
throw-at-most = needs { $need } or less
throw-against = against
seat-name = Player { $number }
curtain = Pass the screen to { $name }
    .hint = All that is secret is hidden. The other player should look away now.
    .watch = Both of you may watch
    .lift = I am { $name }

## The rulebook

rule-link = rule
rule-heading = From the rulebook
rule-legend = “Original” is what the game’s author wrote. “Ruling” is what we decided where they did not say.
read-rule = Read rule { $clause }
open-rulebook = Open the whole rulebook
rulebook-contents = Contents
mark-stated = Original
    .title = The original rules state this.
mark-ruling = Ruling
    .title = Our ruling, where the original is silent or unclear.

## The command line

hall-open = Dicehall is open at { $url }
hall-data = Games are saved in { $folder }
hall-own-link = If your tables are missing, open this link, and keep it to yourself: { $url }
hall-stop = Press Ctrl+C to close the hall.
check-line = { $file }:{ $line }: { $problem }
check-file = { $file }: { $problem }
check-warning = warning: { $problem }
check-passed = { $file }: “{ $title }” is ready to play.
check-failed =
    { $count ->
        [one] 1 problem to mend.
       *[other] { $count } problems to mend.
    }

command-group = { $name ->
    [odds] Work out exact chances: { $commands }.
   *[other] One of: { $commands }.
}

settings = Settings
settings-language = Language
settings-theme = Colours
    .auto = Automatic
    .light = Light
    .dark = Dark
settings-pace = Animations
    .normal = Normal
    .fast = Fast
    .off = Off
settings-odds = Chances on each choice
    .on = Show
    .off = Hide
in-words = The board in words
    .nothing = There is nothing on it yet.
