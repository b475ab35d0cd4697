format: dicehall/dungeon/1
title: Cinder Deep
text: The richest mine in the north struck something warm, and it woke up. Forty years of wages lie behind a dragon. Bring veterans, and leave a forwarding address.
ending: You come down the mountain singed, limping and clinking. The miners' grandchildren are paid in full, with interest.
setting: dungeon
danger: deadly
made_for: {heroes: 3}
entrance: adit
town:
  - name: The last foreman
    art: elder
    text: He still wears the lift key round his neck, and has refused it to better heroes than you.
    difficulty: 5
    gives: [{key: steel}]
  - name: The burn doctor
    art: merchant
    text: She gives a discount to anyone who promises to describe the dragon.
    difficulty: 4
    gives: [potion]
rooms:
  adit:
    name: Pithead
    text: Snow melts as it lands. The tally board says that two hundred are still below.
    at: [0, 0]
    props: [barrel, rubble]
  lamps:
    name: Lamp room
    text: Squatters have moved in, and are wearing all the helmets at once.
    hint: "Goblin chatter: the long way down."
    at: [-1, 0]
    props: [shelf, candles]
    monsters: [{name: Soot goblin, strength: 4, count: 3}]
    finds: [potion]
  lift:
    name: Lift shaft
    text: The cage is gone, but the chain is not. It is a quick way down, and perhaps a very quick one.
    hint: "A chain swings over a drop: the quick way down."
    at: [1, 0]
    shape: round
    props: [well, rubble]
    obstacle: {name: Greasy chain, difficulty: 4, falls_to: sump}
  gallery:
    name: Old workings
    text: The props groan. A canary's cage hangs open, with a very small note of resignation.
    hint: Dust sifts from the roof.
    at: [-1, 1]
    shape: cave
    props: [pillar, rubble]
    trap: {name: Roof fall, difficulty: 5, effect: wound}
    cache: {difficulty: 5, finds: [elixir]}
  shift:
    name: The last shift
    text: Picks still ring at the face. Nobody ever came to tell them that they could stop.
    hint: Weary picks, waiting for a whistle.
    at: [-2, 1]
    shape: cave
    props: [crystals, bones]
    monsters: [{name: Charred miner, art: skeleton, strength: 4, count: 4}]
    parley:
      text: Blow the whistle, and say it as a foreman would.
      difficulty: 4
      gives: [peace, boon]
  bridge:
    name: Toll bridge
    text: The troll was here before the mine and the dragon, and charges both.
    hint: Something very large is counting, badly.
    at: [0, 1]
    shape: hall
    props: [bones, brazier]
    monsters: [{name: Slag troll, strength: 6, lives: 3}]
    parley:
      text: Offer him a share of the hoard. He is bad at fractions.
      difficulty: 6
      gives: [peace]
    finds: [{key: steel}]
  sump:
    name: The sump
    text: Everything that the mine ever dropped ends up here, and some of it has got together.
    hint: Tar bubbles round a bottle.
    at: [1, 1]
    shape: cave
    props: [puddle, mushrooms]
    monsters: [{name: Tar horror, art: slime, strength: 5, lives: 2}]
    finds: [potion]
  office:
    name: Pay office
    text: The ledgers are in perfect order, up to a long scorched line.
    hint: A wound spring ticks beside a steel chest.
    at: [2, 1]
    props: [table, shelf]
    trap: {name: Paymaster's crossbow, difficulty: 4, effect: wound}
    chest: {lock: steel, finds: [{charm: combat}, potion]}
  geode:
    name: The singing geode
    text: A cave of violet glass. Each heartbeat comes back to you as a chord.
    hint: A soft, soothing hum.
    at: [-2, 2]
    shape: round
    props: [crystals, crystals, crystals]
    parley:
      name: The voice in the stone
      art: spirit
      text: It misses the miners' songs. Any song will do, if it is in tune.
      difficulty: 4
      gives: [heal, heal]
  temple:
    name: Temple of the Warm One
    text: Some people see a dragon and think of running. Others think of robes.
    hint: Chanting, to the keeper of a black key.
    at: [-1, 2]
    props: [altar, brazier]
    monsters: [{name: Ash cultist, strength: 5, count: 3}]
    finds: [{key: obsidian}]
  forge:
    name: The great forge
    text: The bellows work by themselves. So does the smith.
    hint: Hammer blows. A lesson awaits whoever lives.
    at: [1, 2]
    props: [brazier, rack]
    trap: {name: Dropping chain, difficulty: 4, effect: snare}
    monsters: [{name: Iron smith, art: armour, strength: 6, lives: 2}]
    finds: [boon]
  vents:
    name: The vents
    text: Fire gusts from the floor, slow and even. It is snoring.
    hint: Hot gusts, with gaps for the nimble.
    at: [0, 2]
    shape: cave
    props: [crystals, rubble]
    obstacle: {name: Jets of flame, difficulty: 3}
  nest:
    name: The nursery
    text: Eggshells as big as bathtubs. Nobody mentioned that it was a she.
    hint: Small roars, practising.
    at: [1, 3]
    shape: cave
    props: [bones, rock]
    monsters: [{name: Hatchling, art: dragon, strength: 5, count: 3}]
  hoard:
    name: The hoard
    text: A hill of gold, half melted to her shape. One eye opens, and the room gets brighter.
    hint: The dragon. A spell might take you past her.
    at: [0, 3]
    shape: cave
    props: [crystals, pillar]
    monsters: [{name: Old Ember, art: dragon, strength: 6, lives: 8, unique: true}]
  strongroom:
    name: Strongroom
    text: The wages are still in their envelopes. She sleeps across the door, and has never been able to get her head in.
    hint: The wages, unguarded, if only you could slip by.
    at: [0, 4]
    props: [shelf, table]
    treasure: {kind: hoard, name: The miners' wages}
passages:
  - [adit, lamps]
  - [adit, lift]
  - [lamps, gallery]
  - [gallery, shift]
  - [gallery, bridge]
  - [shift, geode]
  - [geode, temple]
  - [bridge, sump]
  - [bridge, vents]
  - [temple, vents]
  - [lift, office]
  - {between: [office, forge], lock: steel}
  - [sump, forge]
  - [forge, nest]
  - [hoard, strongroom]
  - [nest, hoard]
  - {between: [vents, hoard], lock: obsidian}
  - {between: [temple, hoard], secret: 6}
