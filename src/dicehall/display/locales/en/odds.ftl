## Chances, wherever they are shown

odds-percent =
    { $bound ->
        [under] <{ $percent }%
        [over] >{ $percent }%
       *[no] { $percent }%
    }

caveat-gm = Unless the GM rules otherwise

## At the table

hint = Hint
    .about = Ask what the strongest bot would do. It knows only what you know.
    .is = The bot’s choice: { $move }
    .do = Do it
no-hint-now = there is nothing for you to choose just now
fortunes = The party’s chance of winning, as estimated at the time
    .of = Chance of winning, as estimated at the time: { $name }
    .turns = Turning points
    .steady = No one moment turned this game.

## The `odds` commands

odds-unknown-number = there is no number called `{ $word }` here
odds-given-twice = `{ $word }` is given twice
odds-bad-number = `{ $word }`: write `{ $name }=` and a whole number from { $least } to { $most }
odds-missing-number = `{ $word }` lacks `{ $name }=` and its number
