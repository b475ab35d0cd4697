lab-content = Dungeon
lab-party = Party
    .about = With nobody picked, the three ready heroes go in. In a tier list, each build goes alone, or with one or two companions picked here.
lab-study-tiers = Tier list
    .about = Every starting build tries the dungeon. Which are strongest, and is any too strong?
    .games = Games for each build
lab-build = { $hero_class }: { $skills }
lab-too-many-companions = a tier list adds each build to the party, so name at most { $limit } companions

lab-fact-dungeon = Dungeon: { $title }
lab-new-dungeons = a newly generated one in each game
lab-fact-hero = { $build }
lab-fact-companion = Companion – { $build }
lab-fact-alone = Each build goes alone
lab-delve-ending =
    .escaped = Got out with the treasure
    .dead = Everyone died
    .gave_up = Gave up

lab-nobody-dies = No hero died in any game.
lab-dead = Deaths: { $count }
lab-map = Where heroes die
    .about = Each room’s share of all deaths.
    .finding = The deadliest place is “{ $room }”, with { $value } of the deaths ({ $count } in all).
lab-cause = What kills them
    .about = What took each hero’s last life.
    .fight = A fight
    .flight = Running away
    .trap = A trap
    .snare = A snare
    .obstacle = An obstacle

lab-tier = Tier { $tier }
lab-tiers = The tier list
    .about = How often each build wins. The tiers are five equal steps from the best build’s figure down to the worst’s. Builds whose ranges overlap may well be equally good.
    .average = On average, the { $count } builds win { $value } of their games here.
    .best = The top build wins { $value } of its games: “{ $build }”.{ $close ->
        [0] {""}
        [one] {" "}One other build may be just as good.
       *[other] {" "}Another { $close } builds may be just as good.
    }
    .worst = The bottom build wins { $value } of its games: “{ $build }”.
    .even = No single build clearly stands out, so the order of the list is largely luck. More games would tell them apart.
lab-classes = Classes
    .about = How often the builds of each class win, taken together.
    .finding = The class that does best is { $best } ({ $high }), and the one that does worst is { $worst } ({ $low }).
lab-skills = Skills
    .about = How often the builds that have each skill win, taken together.
    .finding = The skill that goes most with winning is { $best } ({ $high }), and the one that goes least is { $worst } ({ $low }).

lab-rating = Bots win { $percent }%
    .about = “Bots win” is how often bots got the three ready heroes out with the treasure, in { $games } games of each dungeon.
    .link = Try another party in the lab
lab-gave-up =
    .monster = In { $value } of games the party gives up before a monster that none of them can hit.
    .lock = In { $value } of games the party gives up at a lock that it cannot open.
    .secret = In { $value } of games the party gives up because nobody found a secret passage.
    .obstacle = In { $value } of games the party gives up at an obstacle that does not let it on.
    .no-way = In { $value } of games the party gives up where no passage leads on, as after a fall.
    .open = In { $value } of games the bots give up although a way is open.
    .where = { $finding } The usual place is “{ $room }”.
