## The `odds` commands

odds-fight = The first wins { $first } of fights, and the second { $second }. Rounds on average: { $rounds }.
    .first =
        { $one ->
            [yes] the first, with { $low } life left
           *[no] the first, with { $low } to { $high } life left
        }
    .second =
        { $one ->
            [yes] the second, with { $low } life left
           *[no] the second, with { $low } to { $high } life left
        }
odds-endless = Nobody can be hurt, so this fight never ends.
odds-attack = It wounds { $chance } of the time. Life taken on average: { $mean }.
    .slays = It slays { $chance } of the time.
    .row = { $life } life
odds-lock =
    .force = Forcing it:
    .pick = Picking it:
odds-trap = The character gets past { $chance } of the time.
    .hanging = left hanging: { $result }
odds-rescue-and-companion = give --rescue and --companion together, or neither

## What is at stake in a move. Each stands after its chance, on a small label.

stake-opens = opens
stake-holds = stays shut
stake-jams = jams
stake-breaks = the lockpick breaks
stake-wounds = wounds
stake-wounds-any = wounds at least one
stake-stuns = dazes
stake-stuns-any = dazes at least one
stake-slays = slays
stake-slays-any = slays at least one
stake-flees = gets away
stake-caught = the turn is lost
stake-passes = succeeds
stake-fails = fails for today
stake-first = the party strikes first
stake-second = the foes strike first
stake-woken = attacked in the night
caveat-mean = Life taken on average: { $mean }
caveat-wary = If none has just lost a turn
caveat-prowlers = If anything prowls here
caveat-search = No odds: what is hidden here is a secret
caveat-defence = No odds: its defence is a guess until someone attacks its kind
caveat-life = Whether it slays is unknown: its life is a guess until one of its kind is down to half
