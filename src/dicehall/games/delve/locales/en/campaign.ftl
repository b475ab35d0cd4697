record = Dungeons cleared
    .score =
        { $count ->
            [one] { $count } point
           *[other] { $count } points
        }
    .about = Each room explored is worth 5 points. A win adds 100, with 20 for each hero who gets out and 5 for each life that they have left.
weekly = Dungeon of the week
    .about = The same dungeon and the same three heroes in every hall. Only the dice and the choices are your own.
peril-left-behind = Ends the delve. Left inside, to come home late and empty-handed: { $heroes }
campaign = The road to Cinder Deep
    .cleared = Cleared: { $count } of { $all }
    .detour = Leave the road for a dungeon that is on no map
    .regroup = Back to camp
campaign-place =
    .cleared = Cleared
    .open = The road is open
    .far = Further on
campaign-roster = Around the fire
    .hint = Choose who goes, up to { $limit }, and who plays them. Those who stay keep all that they have, and wait here.
    .delves =
        { $count ->
            [one] { $count } delve
           *[other] { $count } delves
        }
    .home = Stays home
    .straggling = Left inside, and still finding the way home. Back after the next delve.
    .volunteers = Volunteers from the inn
    .pick = Skill { $number }
    .unhired = Stays at the inn
    .fallen = The fallen
campaign-end = The valley sleeps soundly
    .text = The mill turns, the sheep come home, the fever is gone and the wells are full. Greymantle has its harvest, and the miners their wages. It began with a missing miller, and he tells it so to anyone who stops for bread.
    .flawless = Everyone who set out is there to correct him.
    .fallen = He always ends with those who did not come back: { $names }.
    .facts = Delves: { $delves } · Heroes lost: { $fallen }
campaign-idle = every player needs a hero; choose one for: { $names }
campaign-crowded = the party has room for { $limit }; let the rest stay home
campaign-no-road = choose a place that the road has reached
