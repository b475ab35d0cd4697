## Chances, wherever they are shown

odds-percent =
    { $bound ->
        [under] <{ $percent }%
        [over] >{ $percent }%
       *[no] { $percent }%
    }

caveat-gm = Unless the GM rules otherwise
caveat-no-time = No odds: there was no time to work them out
estimate-cut-short = Time ran out, so this is only a rough estimate.
took-too-long = that took longer than this hall allows ({ $seconds } s), so it was stopped

## At the table

hint = Hint
    .about = Ask what the strongest bot would do. It knows only what you know.
    .is = The bot’s choice: { $move }
    .do = Do it
hint-of-guide = The guide’s choice: { $move }
no-hint-now = there is nothing for you to choose just now
no-hint-for-a-die = there is nothing to choose just now: roll your die, and enter what it shows
no-hint-found = the bot has found no move to suggest here
fortunes = The party’s chance of winning, as estimated at the time
    .of = Chance of winning, as estimated at the time: { $name }
    .turns = Turning points
    .steady = No one moment turned this game.

## The `odds` commands

odds-unknown-number = there is no number called `{ $word }` here
odds-given-twice = `{ $word }` is given twice
odds-bad-number = `{ $word }`: write `{ $name }=` and a whole number from { $least } to { $most }
odds-missing-number = `{ $word }` lacks `{ $name }=` and its number
