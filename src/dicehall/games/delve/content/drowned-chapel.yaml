format: dicehall/dungeon/1
title: The Drowned Chapel
text: The fen swallowed Saint Orla's chapel in a single night, monks and all. Her chalice cured fevers, and now the fever is back. On still evenings you can hear them singing.
ending: One sip each, and the fever breaks by dawn. That evening, for the first time, the fen is quiet.
setting: swamp
danger: fair
made_for: {heroes: 3}
entrance: jetty
town:
  - name: The eel catcher
    art: elder
    text: Sixty years on the fen and never once fell in. She puts it down to her lucky knot.
    difficulty: 4
    gives: [{charm: agility}]
rooms:
  jetty:
    name: Rotten jetty
    text: The last dry plank for miles. Someone has carved GO HOME in it, and someone else PLEASE.
    at: [0, 0]
    props: [boat, reeds]
  reeds:
    name: Whispering reeds
    text: They say your name, a little wrong. The water between them is thick and wriggling.
    hint: "Wriggling water: the long way, by the huts."
    at: [1, 0]
    props: [reeds, reeds]
    monsters: [{name: Giant leech, strength: 3, count: 4}]
    obstacle: {name: Broken boardwalk, difficulty: 2}
  causeway:
    name: Pilgrims' causeway
    text: Stepping stones, one for each prayer. The monks knew more prayers than are left.
    hint: The straight way, for the sure-footed.
    at: [0, -1]
    props: [menhir, lilies]
    obstacle: {name: Sinking stones, difficulty: 3, falls_to: pool}
  pool:
    name: The smiling pool
    text: A log drifts towards you against the current.
    hint: A knight's charm glitters between a great many teeth.
    at: [1, -1]
    props: [bones, lilies]
    monsters: [{name: Old Grinner, art: crocodile, strength: 5, lives: 2, unique: true}]
    finds: [{charm: combat}]
  hut:
    name: Hut on stilts
    text: Bottles clink on strings. The kettle is already on, and there is a cup for each of you.
    hint: A kettle is singing.
    at: [2, 0]
    props: [hut, totem]
    parley:
      name: Mother Sedge
      art: elder
      text: She was the chapel's cook, and is bored to tears. Bring gossip.
      difficulty: 4
      gives: [potion]
    obstacle: {name: Broken stair, difficulty: 3}
    chest: {lock: bone, finds: [elixir]}
  lights:
    name: Lantern mire
    text: Friendly lights bob ahead, showing a firm, dry path that is not there.
    hint: Lights beckon, a little too eagerly.
    at: [2, -1]
    props: [dead-tree, reeds]
    trap: {name: Sucking mud, difficulty: 4, effect: snare}
    monsters: [{name: Corpse candle, art: wisp, strength: 3, count: 5}]
    obstacle: {name: Floating logs, difficulty: 2}
    finds: [{key: bone}]
  graves:
    name: Floating graveyard
    text: The coffins came up years ago and are moored like punts. Several are knocking.
    hint: Knocking, on wet wood.
    at: [0, -2]
    props: [sarcophagus, dead-tree]
    monsters: [{name: Drowned monk, art: zombie, strength: 4, count: 4}]
    obstacle: {name: Floating logs, difficulty: 2}
    cache: {difficulty: 4, finds: [potion]}
  belfry:
    name: Top of the belfry
    text: Only the roof stands clear of the water. The bell ringer never left his post.
    hint: Somebody sobs, and fiddles with a key.
    at: [2, -2]
    props: [pillar, candles]
    monsters: [{name: The Sexton, art: ghost, strength: 4, lives: 3, unique: true}]
    parley:
      text: All he wants is for someone to say that it was not his fault.
      difficulty: 3
      gives: [peace, boon]
    obstacle: {name: Rope bridge, difficulty: 3}
    finds: [{key: silver}]
  porch:
    name: Chapel porch
    text: Weed hangs from a silver-hinged door. The singing is very close now.
    hint: Loose stones drop into the water.
    at: [1, -2]
    props: [statue, pillar]
    trap: {name: Falling keystone, difficulty: 4, effect: wound}
    obstacle: {name: Flooded stair, difficulty: 3}
  altar:
    name: The high altar
    text: Candles burn under the water. The abbot turns, mid-verse, and pond pours from his mouth.
    hint: The choir, and one deep voice above it.
    at: [1, -3]
    props: [altar, candles]
    monsters:
      - {name: The Drowned Abbot, art: wight, strength: 5, lives: 3, unique: true}
      - {name: Chorister, art: zombie, strength: 4, count: 4}
    treasure: {kind: relic, name: Saint Orla's chalice}
  islet:
    name: Hermit's islet
    text: One monk overslept on the night of the flood, and has been too ashamed to leave.
    hint: A living voice, muttering apologies.
    at: [-1, -2]
    props: [hut, lilies]
    parley: {name: A hermit, art: elder, difficulty: 6, gives: [{key: silver}], text: "He has the spare key of the chapel, which would save you the walk to the belfry."}
passages:
  - [jetty, reeds]
  - [jetty, causeway]
  - [reeds, hut]
  - [reeds, pool]
  - [hut, lights]
  - [causeway, graves]
  - [lights, belfry]
  - [graves, porch]
  - [belfry, porch]
  - {between: [porch, altar], lock: silver}
  - {between: [graves, altar], secret: 6}
  - {between: [pool, lights], secret: 4}
  - [graves, islet]
