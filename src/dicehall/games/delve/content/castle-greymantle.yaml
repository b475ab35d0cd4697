format: dicehall/dungeon/1
title: A Night at Greymantle
text: The Countess has not aged since she put on the Widow's Crown, and the valley has not had a harvest. Tonight she gives a ball. You are not invited.
ending: In daylight the crown is only tin. Behind you the castle sighs, and lets in two hundred years of rain.
setting: castle
danger: hard
made_for: {heroes: 3}
entrance: court
town:
  - name: The Countess's tailor
    art: merchant
    text: Unpaid for three generations. He has a spare invitation brooch, and a grudge.
    difficulty: 4
    gives: [{charm: charisma}]
  - name: A scullion who ran away
    art: stranger
    text: She kept the key of the servants' stair, and is afraid to be seen with it.
    difficulty: 5
    gives: [{key: copper}]
rooms:
  court:
    name: Courtyard
    text: Black carriages, no horses. Music spills from the great doors, and steam from a small one.
    at: [0, 0]
    props: [well, banner]
  guardroom:
    name: Guardroom
    text: The same hand of cards has been going on since the old Count's funeral.
    hint: Bored guards, who would believe a confident guest.
    at: [1, 0]
    props: [table, rack]
    monsters: [{name: Pale guard, strength: 4, count: 3}]
    parley:
      text: Walk like somebody who is late and important.
      difficulty: 5
      gives: [peace]
    finds: [{key: iron}]
  kitchen:
    name: Kitchens
    text: Forty covers, and nothing on the menu but soup. It is very red soup.
    hint: "Steam and grumbling: the servants' way up."
    at: [-1, 0]
    props: [table, barrel]
    monsters: [{name: The Cook, art: ogre, strength: 5, lives: 3, unique: true}]
    parley:
      text: Nobody has ever asked for the recipe.
      difficulty: 5
      gives: [peace]
    finds: [potion, {key: copper}]
  ballroom:
    name: Ballroom
    text: A hundred mirrors show an empty floor. The dancers turn to you without missing a step.
    hint: The shortest way, through a great many dancers.
    at: [0, -1]
    shape: hall
    props: [candles, candles, pillar, pillar]
    monsters: [{name: Dancing dead, art: ghost, strength: 5, count: 4}]
    parley:
      text: Join the dance, keep perfect time, and you may be whirled safely past.
      difficulty: 6
      gives: [peace]
  stair:
    name: Servants' stair
    text: Narrow, steep and unlit, so that nobody upstairs need ever see the soup arrive.
    hint: Darkness, and a draught from below.
    at: [-1, -1]
    shape: round
    props: [cobweb, barrel]
    trap: {name: Missing step, difficulty: 4, effect: wound}
  armoury:
    name: Armoury
    text: Rows of polished plate. One suit is breathing on its gauntlet and buffing it.
    hint: Clanking, and the smell of good steel.
    at: [2, 0]
    props: [rack, rack]
    monsters: [{name: Hollow knight, art: armour, strength: 5, lives: 2}]
    chest: {lock: iron, finds: [{charm: combat}, potion]}
  ramparts:
    name: Ramparts
    text: The wind has taken the parapet, and is coming back for the rest.
    hint: An icy wind, and a bell on the far side.
    at: [2, -1]
    shape: hall
    props: [banner, rubble]
    obstacle: {name: Icy ledge, difficulty: 4, falls_to: oubliette}
  oubliette:
    name: Oubliette
    text: Earlier guests have scratched their reviews into the wall.
    hint: Scratching, at the bottom of a dead end.
    at: [1, -1]
    shape: round
    props: [bones, cobweb]
    monsters: [{name: Starved rat, strength: 3, count: 3}]
    cache: {difficulty: 4, finds: [elixir]}
  library:
    name: Library
    text: Every book is a diary, and every diary is hers. One shelf has no dust on it.
    hint: Pages turn, and an old man sighs.
    at: [-1, -2]
    props: [shelf, shelf, candles]
    parley:
      name: The old Count
      art: spirit
      text: He bought her the crown, and would like to make amends.
      difficulty: 4
      gives: [boon]
  gallery:
    name: Long gallery
    text: Nine portraits of the same young woman, in nine centuries' fashions. The statues have moved closer.
    hint: Stone scrapes on stone, and stops.
    at: [0, -2]
    shape: hall
    props: [statue, banner]
    trap: {name: Strangling tapestry, difficulty: 5, effect: snare}
    monsters: [{name: Gargoyle, strength: 5, lives: 5}]
    parley:
      text: Admire the carving. It has posed for centuries, and not had one kind word.
      difficulty: 5
      gives: [peace]
  chapel:
    name: Shuttered chapel
    text: The one room that she never enters. The font is still full, and still works.
    hint: Clean air, and a gleam of gold.
    at: [1, -2]
    props: [altar, candles]
    finds: [potion, {key: gold}]
  tower:
    name: The Countess's tower
    text: She does not look up from the mirror, although there is nothing in it. "Supper," she says. "How thoughtful."
    hint: Cold perfume, and leathery wings.
    at: [0, -3]
    shape: round
    props: [throne, candles]
    monsters:
      - {name: The Countess, art: vampire, strength: 6, lives: 5, unique: true}
      - {name: Pet bat, strength: 4, count: 4}
    parley:
      text: Only the smoothest of tongues could tell her that grey hair would suit her.
      difficulty: 7
      gives: [peace]
    treasure: {kind: cursed, name: The Widow's Crown}
passages:
  - [court, kitchen]
  - [court, ballroom]
  - [court, guardroom]
  - {between: [kitchen, stair], lock: copper}
  - [guardroom, armoury]
  - [guardroom, oubliette]
  - [armoury, ramparts]
  - [ramparts, chapel]
  - [stair, library]
  - [library, gallery]
  - [ballroom, gallery]
  - [gallery, chapel]
  - {between: [gallery, tower], lock: gold}
  - {between: [library, tower], secret: 5}
