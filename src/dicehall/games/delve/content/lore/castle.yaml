# What the generator may put in a castle. Monsters are listed by strength.
titles: [Ravenmark Keep, The House of Shut Doors, Castle Dolour, The Baron's Folly, Highgloom, The Winter Court]
entrances:
  - {name: Gatehouse, text: The portcullis is up. It looks like a smile., props: [banner, barrel]}
  - {name: Outer bailey, text: Every window is dark but one., props: [well, rubble]}
rooms:
  - {name: Great hall, text: The feast is laid. So is the dust., shape: hall, props: [table, banner]}
  - {name: Armoury, text: Every rack is full but the one marked for intruders., props: [rack, rack]}
  - {name: Library, text: The books are chained up. One is straining at it., props: [shelf, shelf]}
  - {name: Chapel, text: The saints have all been turned to face the wall., props: [altar, candles]}
  - {name: Buttery, text: Something has been drinking straight from the barrels. From inside., props: [barrel, barrel]}
  - {name: Portrait gallery, text: The family chin follows you around the room., shape: hall, props: [statue, candles]}
  - {name: Spiral stair, text: It turns the wrong way for your sword arm., shape: round, props: [cobweb, rubble]}
  - {name: Nursery, text: The rocking horse is just slowing down., props: [candles, cobweb]}
  - {name: Barracks, text: "Twenty bunks, made so tight that they hum.", props: [rack, table]}
  - {name: Stargazer's turret, text: The charts show stars that are not due until next year., shape: round, props: [table, shelf]}
  - {name: Well room, text: The rope is wet and moving., shape: round, props: [well, puddle]}
  - {name: Trophy room, text: "Stag, boar, bear, bishop.", props: [banner, bones]}
  - {name: Music room, text: The harp finishes its phrase before it stops., props: [candles, statue]}
  - {name: Ancestors' vault, text: None of them approves., props: [sarcophagus, pillar]}
monsters:
  3: [{name: Belfry bat}, {name: Kitchen rat}, {name: Goblin footman, talks: true}]
  4: [{name: Castle guard, talks: true}, {name: Skeleton butler}, {name: Mastiff, art: wolf}]
  5: [{name: Haunted armour}, {name: Gargoyle}, {name: Family ghost, talks: true}]
  6: [{name: Vampire cousin}, {name: Black knight, art: armour}]
traps:
  wound: [Falling chandelier, Hidden crossbow, Murder hole]
  snare: [Strangling tapestry, Dropping cage]
obstacles: [Rotten floor, Narrow parapet, Broken stair]
town:
  - {name: The sacked butler, art: elder, text: He left with a little of the cellar.}
  - {name: The innkeeper, art: merchant, text: She begs you not to go. She may even help.}
dwellers:
  - {name: The jester, art: stranger, text: Nobody has made him laugh in years.}
  - {name: The grey lady, art: spirit, text: She rewards anyone who does not scream.}
quests:
  - text: The rightful heir has been a guest in the tower for eleven years.
    treasure: {kind: captive, name: The rightful heir}
    guardian: {name: The Usurper, art: guard, unique: true}
    room: {name: Throne room, text: The crown is too big for him. The sword is not., props: [throne, banner]}
  - text: The baron's mirror steals a year from everyone who looks at the castle.
    treasure: {kind: cursed, name: The Thirsty Mirror}
    guardian: {name: The Baron, art: vampire, unique: true}
    room: {name: Baron's chamber, text: He looks wonderful for his age. It is your age., props: [throne, candles]}
  - text: A stone beast comes down from the battlements each night. The mason wants one of its teeth.
    treasure: {kind: trophy, name: A granite fang}
    guardian: {name: Great gargoyle}
    room: {name: Highest roof, text: The ugliest of the carvings shakes off the pigeons., props: [statue, rubble]}
