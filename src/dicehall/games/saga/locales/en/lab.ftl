lab-content = Campaign
lab-party = Party
    .about = With nobody picked, three ready characters set out.
lab-study-encounters = Encounters
    .about = How deadly is each of the campaign’s fights for this party, or a band of your own?
    .games = Fights for each encounter
lab-build = { $race } ({ $profession })
lab-days = Days allowed
lab-level = The party’s level
    .about = They have their starting kit, whatever their level.
lab-foes = Foes of your own
    .about = Such as `ogre, goblin=3`. Left empty, every encounter is tried.

lab-party-not-ready = a fight can be tried only with ready characters, in a campaign that does not open with one
lab-encounter-or-foes = give an `encounter` or `foes`, not both
lab-no-encounters = this campaign has no encounters; name some foes instead
lab-unknown-encounter = the campaign has no encounter `{ $word }`
lab-unknown-creature = the bestiary has no creature `{ $word }`
lab-foe-count = name from 1 to { $limit } foes in all, written like `ogre, goblin=3`

lab-fact-campaign = Campaign: { $title }
lab-fact-party = Party: { $party }
lab-fact-fresh = Each fight starts at full life, with the starting kit
lab-saga-ending =
    .quest_done = The main quest was done
    .all_dead = Everyone died
    .out_of_days = Time ran out
    .retired = The party retired
    .won = The party won
    .fled = The survivors fled
lab-quests = Quests done in a game
    .finding = On average, the number of quests done in a game is { $quests }, and of characters who die, { $deaths }.

lab-someone-dies = A character dies
lab-hurt = Percentage of the party’s life lost
lab-band =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
lab-encounter = { $foes } ({ $id })
lab-encounters = Encounters, from the deadliest
    .about = How often at least one character dies. The foes are listed as written for a party of three, and were scaled to this one.
    .remark = Won: { $won } · Life lost: { $hurt }
    .finding = Encounters tried: { $count }. For this party, easy: { $easy }, fair: { $fair }, risky: { $risky }, deadly: { $deadly }, hopeless: { $hopeless }.
    .worst = The deadliest is “{ $encounter }”, where a character dies in { $value } of fights (likely { $low } to { $high }).

lab-grade-easy = Easy
    .about = Easy: the party will hardly be scratched.
lab-grade-fair = Fair
    .about = Fair: it will hurt, but everyone should live.
lab-grade-risky = Risky
    .about = Risky: someone could die, or the party may have to run.
lab-grade-deadly = Deadly
    .about = Deadly: be ready to lose a character.
lab-grade-hopeless = Hopeless
    .about = Hopeless: the party can hardly win.
lab-fight =
    .death = A character dies in { $value } of fights (likely { $low } to { $high }).
    .outcome = The party wins { $won } of them, and is wiped out in { $wiped }.
    .cost = A fight costs the party about { $hurt } of its life, and takes about { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }.
    .rehearsed = Bots fought it { $count } times, with the party as it is now.
