format: dicehall/dungeon/1
title: The Miller's Cellar
text: Goblins have dug up through the mill's floor and made off with the flour, the cheese and the miller. The village would like all three back, but will settle for the miller.
ending: The wheel turns again by morning. You never pay for bread in this village again.
setting: dungeon
danger: gentle
made_for: {heroes: 3}
entrance: steps
town:
  - name: The miller's mother
    art: elder
    text: She has one bottle of her famous tonic left, and doubts that you deserve it.
    difficulty: 3
    gives: [potion]
rooms:
  steps:
    name: Cellar steps
    text: Small floury footprints go down into the dark. At the bottom they argue, and split two ways.
    at: [0, 0]
    props: [barrel, cobweb]
  pantry:
    name: Plundered pantry
    text: Bare shelves, gnawed rinds, and a smell of cheese that has been loved too hard.
    hint: Squeaking, and a bottle rolling about.
    at: [-1, 0]
    props: [shelf, barrel]
    monsters: [{name: Fat rat, strength: 3, count: 2}]
    finds: [potion]
  gears:
    name: Under the millstone
    text: Oak cogs as tall as a horse still grind overhead. Someone has been tying string to things.
    hint: A creak of rope, pulled tight.
    at: [0, -1]
    shape: round
    props: [pillar, rubble]
    trap: {name: Swinging flour sack, difficulty: 3, effect: wound}
    cache: {difficulty: 4, finds: [{charm: agility}]}
  camp:
    name: Goblin kitchen
    text: Somebody here is trying to invent bread, and has got as far as glue.
    hint: Cooking, quarrelling and the jingle of a key.
    at: [-1, -1]
    shape: cave
    props: [campfire, bones]
    monsters: [{name: Goblin cook, strength: 4, count: 2}]
    parley:
      text: They might down ladles for anyone who can explain yeast.
      difficulty: 4
      gives: [peace]
    finds: [{key: brass}]
  race:
    name: Mill race
    text: Black water thunders through a stone channel. Beyond it, something glows a gentle green.
    hint: Rushing water, and a kind light beyond.
    at: [1, -1]
    shape: hall
    props: [puddle, puddle]
    obstacle: {name: Slippery plank, difficulty: 3}
  shrine:
    name: The brownie's nook
    text: A saucer of milk, a tiny broom, and the warm feeling of being approved of.
    hint: Somebody small is sweeping.
    at: [1, -2]
    shape: round
    props: [candles, mushrooms]
    finds: [boon]
    parley:
      name: The mill brownie
      art: spirit
      text: It has kept this mill for three hundred years, and likes good manners.
      difficulty: 4
      gives: [heal, potion]
  throne:
    name: The Crumb King's hall
    text: On a throne of flour sacks sits a very wide goblin, crowned with a pie tin. Beside him hangs a cage.
    hint: A royal belch, and a cry for help.
    at: [0, -2]
    shape: cave
    props: [throne, brazier]
    monsters: [{name: The Crumb King, art: goblin, strength: 5, lives: 3, unique: true}]
    treasure: {kind: captive, name: Tobbit the miller, lock: brass}
  cheese:
    name: Cheese cave
    text: The one cheese that the goblins dared not steal. It has been ripening for years, and has views.
    hint: A dead end. Something oozes round a shining flask.
    at: [-2, -1]
    shape: cave
    props: [shelf, barrel]
    monsters: [{name: Grey slime, strength: 5, lives: 2}]
    finds: [elixir]
passages:
  - [steps, pantry]
  - [steps, gears]
  - [pantry, camp]
  - [camp, gears]
  - [gears, race]
  - [race, shrine]
  - [camp, throne]
  - {between: [shrine, throne], secret: 4}
  - [camp, cheese]
