# The party's size, what lies behind a door, and what a button warns of.

big-party = A big party.
    .text = A house rule: up to five heroes instead of three.
too-many-namesakes = { $name } is the name of more heroes than their class has looks; rename one
way-leads = Leads to: { $rooms }
    .unexplored = somewhere unexplored
peril-dies = { $hero } dies: { $chance }
peril-stranded = Last charge: a lock could leave you no way out
room-hint = At its doors: { $hint }
    .label = Hint at its doors
    .about = What the heroes hear, smell or see before they go in.
fitting = Fitted to the party
    .about = Say whom you wrote it for. A smaller party then meets fewer monsters, and a bigger or more experienced one meets more.
    .heroes = Written for heroes
    .experience = Their experience
    .points = New heroes have 0. Count 1 for each extra pick of a skill, potion and elixir, and 3 for a charm of combat.
    .charm = They already have a charm of combat
    .add = Fit it to each party
fitting-made-for = Monsters are set for this party. Heroes: { $heroes }; experience: { $experience }.
fitting-by-hand = Share of the monsters’ lives to use, by the number of new heroes:
fitting-share = { $heroes }: { $percent }%
