format: dicehall/dungeon/1
title: The Barrow of Three Kings
text: Three brothers ruled the downs, quarrelled over one sacred cup, and were buried with it to settle the matter. The matter is not settled. Now the wells are failing, and only the cup can fill them.
ending: You tip the cup into the dry well, and it pours until sunset. Under the hill, three voices start blaming each other.
setting: dungeon
danger: hard
made_for: {heroes: 3}
entrance: mouth
town:
  - name: The shepherd
    art: elder
    text: His ewes keep digging up grave goods. This one hums before a fight.
    difficulty: 5
    gives: [{charm: combat}]
rooms:
  mouth:
    name: Barrow mouth
    text: The hill breathes out, cold and slow. Three names are cut over the lintel, each trying to be first.
    at: [0, 0]
    shape: cave
    props: [menhir, rubble]
    trap: {name: Falling block, difficulty: 3, effect: wound}
  hall:
    name: Hall of shields
    text: The household guard lies in rows, under orders to get up for visitors.
    hint: Shields rattle, and a blade swishes.
    at: [0, -1]
    shape: hall
    props: [rack, bones]
    trap: {name: Scything blade, difficulty: 5, effect: wound}
    monsters: [{name: Skeleton housecarl, strength: 4, count: 6}]
    chest: {lock: bronze, finds: [potion, potion]}
    cache: {difficulty: 7, finds: [{charm: combat}, elixir]}
  hounds:
    name: Kennel of bones
    text: The eldest was buried with his hounds. They have had nothing to chew but each other.
    hint: Dry barking, on the way to the eldest.
    at: [-1, -1]
    props: [bones, bones]
    trap: {name: Spiked pit, difficulty: 4, effect: wound}
    monsters: [{name: Grave hound, art: wolf, strength: 4, count: 4}]
    finds: [potion]
    cache: {difficulty: 7, finds: [elixir, potion]}
  eldest:
    name: Tomb of the Strong King
    text: He has been waiting eight hundred years for somebody to hit.
    hint: Knuckles crack. A bronze key clinks on mail.
    at: [-2, -1]
    props: [sarcophagus, brazier]
    trap: {name: Falling block, difficulty: 3, effect: wound}
    monsters: [{name: King Hroth, art: wight, strength: 5, lives: 4, unique: true}]
    finds: [{key: bronze}, boon]
  darts:
    name: Painted passage
    text: A mural of the middle brother's enemies, all with small round holes for mouths.
    hint: Small holes in the walls, on the way to the clever one.
    at: [1, -1]
    shape: hall
    props: [pillar, pillar]
    trap: {name: Volley of darts, difficulty: 5, effect: wound}
  middle:
    name: Tomb of the Clever King
    text: The coffin is a decoy. So is the second coffin. He is behind you.
    hint: Somebody is rehearsing an argument.
    at: [2, -1]
    props: [sarcophagus, sarcophagus]
    trap: {name: Coffin lid on a spring, difficulty: 4, effect: snare}
    monsters: [{name: King Sigel, art: ghost, strength: 5, lives: 2, unique: true}]
    parley:
      text: Agree, with reasons, that he was right all along.
      difficulty: 5
      gives: [peace]
    finds: [{key: amber}]
  queen:
    name: Their mother's chamber
    text: Plain stone, dried flowers, and a tremendous air of disappointment.
    hint: A long, patient sigh.
    at: [-2, -2]
    shape: round
    props: [altar, candles]
    parley:
      name: The queen mother
      art: spirit
      text: She has been saying for centuries that if they cannot share it, nobody gets it.
      difficulty: 4
      gives: [heal, heal, potion]
  feast:
    name: The endless wake
    text: The mead dried long ago, but something is still going round the cups.
    hint: The straight way. It smells of mould and locked doors.
    at: [0, -2]
    props: [table, barrel]
    trap: {name: Falling block, difficulty: 4, effect: wound}
    monsters: [{name: Grave mould, art: slime, strength: 4, lives: 3}]
    chest: {lock: amber, finds: [elixir, potion]}
  rift:
    name: The rift
    text: Here the hill cracked when the brothers last spoke. A root as thick as a wrist hangs across.
    hint: Pebbles fall for a long time.
    at: [2, -2]
    shape: cave
    props: [crystals, rubble]
    obstacle: {name: Dangling root, difficulty: 4, falls_to: ossuary}
  ossuary:
    name: Builders' pit
    text: Those who dug the barrow knew its secrets, and were given a room of their own.
    hint: Many legs, among the diggers' lost tools.
    at: [1, -2]
    shape: cave
    props: [bones, cobweb]
    trap: {name: Spiked pit, difficulty: 3, effect: wound}
    monsters: [{name: Bone spider, strength: 4, count: 2}]
    cache: {difficulty: 4, finds: [{charm: perception}, potion]}
  youngest:
    name: Tomb of the Last King
    text: The youngest outlived both, by arrangement. He holds the cup like a child who has won.
    hint: Water pours, and somebody gloats.
    at: [0, -3]
    shape: round
    props: [throne, brazier, brazier]
    trap: {name: Scything blade, difficulty: 5, effect: wound}
    monsters:
      - {name: King Ash, art: wight, strength: 6, lives: 5, unique: true}
      - {name: Oathbound guard, art: skeleton, strength: 5, count: 5}
    treasure: {kind: relic, name: The Cup of Rains}
  ante:
    name: Gate of amber
    text: Beetles hang in a door of solid amber. So does a burglar.
    hint: A honey-coloured glow, and silence.
    at: [1, -3]
    props: [pillar, crystals]
    trap: {name: Volley of darts, difficulty: 4, effect: wound}
  tribute:
    name: Hall of tribute
    text: Every gift that the brothers were ever given, and the tax collectors who never stopped counting them.
    hint: A dead end, rich and very well guarded.
    at: [-1, 0]
    props: [statue, brazier]
    trap: {name: Spiked pit, difficulty: 3, effect: wound}
    monsters: [{name: Wight, strength: 5, lives: 3, count: 2}]
    finds: [boon, potion]
passages:
  - [mouth, tribute]
  - [mouth, hall]
  - [hall, hounds]
  - [hall, darts]
  - [hall, feast]
  - [hounds, eldest]
  - [eldest, queen]
  - [darts, middle]
  - [middle, rift]
  - [feast, ossuary]
  - [rift, ante]
  - {between: [feast, youngest], lock: bronze}
  - {between: [ante, youngest], lock: amber}
  - {between: [queen, feast], secret: 3}
  - {between: [mouth, darts], secret: 5}
