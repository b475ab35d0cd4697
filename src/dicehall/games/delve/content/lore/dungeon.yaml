# What the generator may put in a dungeon. Monsters are listed by strength.
titles: [The Unlit Halls, The Vaults of Orm, The Weeping Stair, The Hollow Under the Hill, The Ninth Cellar, The Deep Cloister]
entrances:
  - {name: Worn stairs, text: The steps are hollowed by many feet. Most were going down., props: [rubble, cobweb]}
  - {name: Broken gate, text: It was built to keep something in., props: [pillar, rubble]}
rooms:
  - {name: Guard post, text: "A stool, a mug, and a helmet with a bite out of it.", props: [barrel, rack]}
  - {name: Ossuary, text: The skulls are sorted by size. There is a gap in yours., props: [bones, bones]}
  - {name: Cistern, text: Each drip lands a moment before you hear it fall., shape: round, props: [puddle, well]}
  - {name: Pillared hall, text: Your torch reaches the fourth pillar and thinks better of it., shape: hall, props: [pillar, pillar]}
  - {name: Crystal grotto, text: A thousand small reflections of you look worried., shape: cave, props: [crystals, crystals]}
  - {name: Forgotten shrine, text: The god's face has worn away. The offerings are fresh., shape: round, props: [altar, candles]}
  - {name: Cell block, text: "All the doors are open, and bent outwards.", props: [bones, cobweb]}
  - {name: Mushroom garden, text: Pale caps lean towards your warmth., shape: cave, props: [mushrooms, mushrooms]}
  - {name: Wine cellar, text: "An excellent year, four centuries ago.", props: [barrel, barrel]}
  - {name: Family crypt, text: Six coffins and five lids., props: [sarcophagus, cobweb]}
  - {name: Cave-in, text: Dust still trickles from the roof. Nobody coughs., shape: cave, props: [rubble, rubble]}
  - {name: Scriptorium, text: The last line in every book is the same word., props: [shelf, table]}
  - {name: Cold forge, text: A half-made key lies on the anvil. It is as long as your arm., props: [brazier, rack]}
  - {name: Hall of statues, text: All of them were carved looking over their shoulders., shape: hall, props: [statue, statue]}
monsters:
  3: [{name: Giant rat}, {name: Cave bat}, {name: Goblin scout, talks: true}]
  4: [{name: Skeleton}, {name: Tomb spider}, {name: Cultist, talks: true}]
  5: [{name: Ogre, talks: true}, {name: Grey slime}, {name: Wight}]
  6: [{name: Cave troll}, {name: Hungry shadow}]
traps:
  wound: [Spiked pit, Scything blade, Falling block]
  snare: [Weighted net, Snapping manacle]
obstacles: [Crumbling ledge, Rope bridge, Flooded stair]
town:
  - {name: The gravedigger, art: stranger, text: He would rather not see you again so soon.}
  - {name: The apothecary, art: merchant, text: She might spare a bottle for a good enough story.}
dwellers:
  - {name: A lost surveyor, art: elder, text: He will trade anything for directions.}
  - {name: A patient ghost, art: spirit, text: She has a gift for whoever hears her out.}
quests:
  - text: A saint's lamp was carried down here for safe keeping, and has been kept far too safe.
    treasure: {kind: relic, name: The Everburning Lamp}
    guardian: {name: The Last Warden, art: wight, unique: true}
    room: {name: Inner sanctum, text: "One steady flame, and a long shadow rising in front of it.", props: [altar, brazier]}
  - text: The king's tax wagon went into the hill, and only the mule came out.
    treasure: {kind: hoard, name: The king's taxes}
    guardian: {name: Young dragon}
    room: {name: Counting cave, text: The coins are in neat stacks. Something has lost count and blames you., props: [crystals, bones]}
  - text: An idol under the town is whispering to the children. Bring it up into the sun.
    treasure: {kind: cursed, name: The Whispering Idol}
    guardian: {name: High priest, art: cultist}
    room: {name: Black chapel, text: The whispering stops. It has been expecting you., props: [altar, candles]}
