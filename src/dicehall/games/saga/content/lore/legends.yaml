# What worlds for seasoned characters add to the almanac.

# Each rung follows danger 5, and the one before it. A creature's numbers count only against the others of its rung:
# a world fits them to its own level and to the danger where the creature lives.
rungs:
  -
    moon_wolf: {name: Moon wolf, art: wolf, text: "It took a bite out of the moon, and is back for more.",
      life: 62, defence: 10, experience: 380, coins: 27, pack: 3, initiative: 7, pursuit: 15, habit: stalks, habit_strength: 2, haunts: [plain, forest, hills, snow],
      blows: [{name: Bite, attack: 14}]}
    iron_boar: {name: Iron boar, art: boar, text: "Smiths follow it about, picking up the bristles.",
      life: 170, defence: 12, experience: 1100, coins: 78, habit: winds_up, habit_strength: 5, haunts: [farmland, forest, plain],
      blows: [{name: Tusks, attack: 17}]}
    bog_mother: {name: Bog mother, art: toad, text: The village on her back has not noticed yet.,
      life: 230, defence: 8, experience: 1100, coins: 78, initiative: 3, pursuit: 9, haunts: [marsh, lake, river],
      blows: [{name: Jaws, attack: 17}]}
    glass_scorpion: {name: Glass scorpion, art: scorpion, text: You can see what it had for lunch.,
      life: 85, defence: 11, experience: 560, coins: 40, pack: 2, habit: curls, habit_strength: 2, haunts: [waste, hills, sea],
      blows: [{name: Claw, attack: 15}, {name: Tail, attack: 14, effect: poison}]}
  -
    storm_harpy: {name: Storm harpy, art: harpy, text: She brings her own weather.,
      life: 85, defence: 10, experience: 560, coins: 40, pack: 2, initiative: 8, pursuit: 16, habit: stalks, habit_strength: 2, haunts: [peak, hills, sea, plain],
      blows: [{name: Talons, attack: 16}]}
    oathbreaker: {name: Oathbreaker, art: knight, text: "He swore to die for his king, and has been putting it off for centuries.",
      life: 160, defence: 12, experience: 1150, coins: 82, defences: 2, pursuit: 11, habit: avenges, habit_strength: 3, haunts: [plain, farmland, waste],
      blows: [{name: Longsword, attack: 17}]}
    winter_bear: {name: Glacier bear, art: bear, text: "It lay down before the ice came, and is hungry.",
      life: 215, defence: 9, experience: 1100, coins: 78, initiative: 4, habit: winds_up, habit_strength: 5, haunts: [snow, forest, hills],
      blows: [{name: Paw, attack: 18}]}
    fate_spider: {name: Fate spider, art: spider, text: One of those threads is yours.,
      life: 85, defence: 10, experience: 560, coins: 40, pack: 2, defences: 2, haunts: [forest, marsh],
      blows: [{name: Fangs, attack: 15, effect: poison}, {name: Bite, attack: 16}]}
  -
    drowned_king: {name: Drowned king, art: wight, text: "He ordered the tide back, and is still waiting.",
      life: 170, defence: 11, experience: 1150, coins: 82, pursuit: 10, habit: avenges, habit_strength: 3, haunts: [marsh, sea, lake, river],
      blows: [{name: Bronze sword, attack: 17}, {name: Chill touch, attack: 15, effect: curse}]}
    cathedral_gargoyle: {name: Cathedral gargoyle, art: gargoyle, text: It has brought some of the cathedral.,
      life: 80, defence: 12, experience: 560, coins: 40, pack: 2, pursuit: 14, habit: curls, habit_strength: 2, haunts: [peak, waste, farmland, plain],
      blows: [{name: Stone fist, attack: 15}]}
    wild_hunt_stag: {name: Stag of the Wild Hunt, art: stag, text: It has decided that it is your turn to run.,
      life: 190, defence: 10, experience: 1100, coins: 78, initiative: 7, pursuit: 16, habit: winds_up, habit_strength: 5, haunts: [forest, plain, hills, snow],
      blows: [{name: Antlers, attack: 18}]}
    gold_slime: {name: Gilded slime, art: slime, text: "It ate a treasury, and the treasurer.",
      life: 75, defence: 8, experience: 360, coins: 25, pack: 3, initiative: 2, pursuit: 8, haunts: [hills, marsh, waste],
      blows: [{name: Sour splash, attack: 15}, {name: Bite, attack: 13, effect: break}]}
  -
    first_oak: {name: First oak, art: treant, text: Every other oak is a copy.,
      life: 220, defence: 9, experience: 1200, coins: 85, attacks: 2, defences: 3, initiative: 2, pursuit: 8, haunts: [forest, farmland],
      blows: [{name: Bough, attack: 15}]}
    fallen_star: {name: Fallen star, art: wisp, text: "It has heard all your wishes, and has had enough.",
      life: 50, defence: 12, experience: 380, coins: 27, pack: 3, initiative: 8, haunts: [plain, marsh, snow, waste],
      blows: [{name: Cold flame, attack: 14}]}
    lava_salamander: {name: Volcano salamander, art: salamander, text: The mountain was only its shell.,
      life: 170, defence: 10, experience: 1150, coins: 82, attacks: 2, haunts: [waste, peak, hills],
      blows: [{name: Hot bite, attack: 16}, {name: Tail, attack: 14, effect: break}]}
    night_queen: {name: Queen of hags, art: witch, text: She was not invited to your christening.,
      life: 165, defence: 11, experience: 1100, coins: 78, initiative: 7, habit: avenges, habit_strength: 3, haunts: [marsh, forest, plain, hills],
      blows: [{name: Thorns, attack: 18}, {name: Evil eye, attack: 16, effect: curse}]}
  -
    sky_giant: {name: Sky-bearer, art: giant, text: "He has put it down for a moment, to deal with you.",
      life: 240, defence: 9, experience: 1250, coins: 89, initiative: 3, pursuit: 15, habit: winds_up, habit_strength: 5, haunts: [plain, hills, snow, peak],
      blows: [{name: Fists, attack: 18}, {name: Boulder, attack: 16, effect: break}]}
    world_serpent: {name: World serpent, art: snake, text: This is the nearer end.,
      life: 200, defence: 10, experience: 1200, coins: 85, initiative: 7, pursuit: 10, haunts: [marsh, sea, lake, river, farmland],
      blows: [{name: Tail, attack: 18}, {name: Fangs, attack: 16, effect: poison}]}
    last_night: {name: Piece of the last night, art: shadow, text: "It has come early, to look round.",
      life: 75, defence: 11, experience: 560, coins: 40, pack: 2, defences: 2, initiative: 8, pursuit: 15, habit: stalks, habit_strength: 2, haunts: [forest, plain, waste, farmland],
      blows: [{name: Long fingers, attack: 16}]}
    gods_armour: {name: Armour of a god, art: armour, text: "The owner stepped out for a moment, an age ago.",
      life: 150, defence: 13, experience: 1150, coins: 82, initiative: 3, pursuit: 8, habit: curls, habit_strength: 2, haunts: [waste, hills, snow, forest],
      blows: [{name: Greatsword, attack: 17}]}

# From which level the dragon at the end goes by each name.
dragons:
  - {level: 12, name: Elder dragon, text: It remembers these mountains when they were small.}
  - {level: 35, name: Father of dragons, text: It has heard what you did to the children.}

# What ready characters carry from each level on. The first is of the common almanac's own things.
outfits:
  - {level: 4, blade: longsword, bow: longbow, staff: rowan_staff, armour: delver_mail, shield: wicker_shield, potion: strong_potion,
    heal: great_heal, harm: lightning}
  - {level: 8, blade: rune_sword, bow: rune_bow, staff: rune_staff, armour: rune_armour, shield: rune_shield, potion: rune_potion,
    heal: rune_healing, harm: rune_fire, treasure: rune_treasure}
  - {level: 20, blade: comet_sword, bow: comet_bow, staff: comet_staff, armour: comet_armour, shield: comet_shield, potion: comet_potion,
    heal: comet_healing, harm: comet_fire, treasure: comet_treasure}
  - {level: 35, blade: storm_sword, bow: storm_bow, staff: storm_staff, armour: storm_armour, shield: storm_shield, potion: storm_potion,
    heal: storm_healing, harm: storm_fire, treasure: storm_treasure}
  - {level: 50, blade: dawn_sword, bow: dawn_bow, staff: dawn_staff, armour: dawn_armour, shield: dawn_shield, potion: dawn_potion,
    heal: dawn_healing, harm: dawn_fire, treasure: dawn_treasure}

items:
  rune_sword: {name: Rune sword, art: sword, kind: weapon, strength: 8, weight: 2, price: 420, text: The runes say who to return it to.}
  rune_bow: {name: Rune bow, art: bow, kind: weapon, strength: 6, weight: 2, price: 420, ammo: arrows, two_handed: true, text: The runes say who to return it to.}
  rune_staff: {name: Rune staff, art: staff, kind: weapon, strength: 6, weight: 2, price: 420, two_handed: true, bonuses: {perception: 3}, text: The runes say who to return it to.}
  rune_armour: {name: Rune mail, art: mail, kind: armour, strength: 5, weight: 1, price: 520, text: The runes say who to return it to.}
  rune_shield: {name: Rune shield, art: shield, kind: shield, strength: 2, price: 310, text: The runes say who to return it to.}
  rune_potion: {name: "Abbot's cordial", art: potion_red, kind: potion, spell: rune_healing, price: 60}
  rune_treasure: {name: Jewelled cup, art: goblet, kind: goods, price: 320}
  comet_sword: {name: Comet sword, art: sword, kind: weapon, strength: 12, weight: 2, price: 700, text: Still warm from the journey.}
  comet_bow: {name: Comet bow, art: bow, kind: weapon, strength: 10, weight: 2, price: 700, ammo: arrows, two_handed: true, text: Still warm from the journey.}
  comet_staff: {name: Comet staff, art: staff, kind: weapon, strength: 10, weight: 2, price: 700, two_handed: true, bonuses: {perception: 5}, text: Still warm from the journey.}
  comet_armour: {name: Comet plate, art: plate, kind: armour, strength: 7, weight: 1, price: 800, text: Still warm from the journey.}
  comet_shield: {name: Comet shield, art: shield, kind: shield, strength: 3, price: 450, text: Still warm from the journey.}
  comet_potion: {name: Unicorn milk, art: potion_gold, kind: potion, spell: comet_healing, price: 84}
  comet_treasure: {name: "Giant's pearl", art: pearl, kind: goods, price: 600}
  storm_sword: {name: Thunder sword, art: sword, kind: weapon, strength: 17, weight: 2, price: 950, text: "Made of weather, by someone very quick."}
  storm_bow: {name: Rainbow, art: bow, kind: weapon, strength: 15, weight: 2, price: 950, ammo: arrows, two_handed: true, text: "Made of weather, by someone very quick."}
  storm_staff: {name: Thunder staff, art: staff, kind: weapon, strength: 15, weight: 2, price: 950, two_handed: true, bonuses: {perception: 7}, text: "Made of weather, by someone very quick."}
  storm_armour: {name: Cloud coat, art: robe, kind: armour, strength: 9, weight: 1, price: 1050, text: "Made of weather, by someone very quick."}
  storm_shield: {name: Thunder shield, art: shield, kind: shield, strength: 4, price: 570, text: "Made of weather, by someone very quick."}
  storm_potion: {name: Bottled spring, art: potion_green, kind: potion, spell: storm_healing, price: 116}
  storm_treasure: {name: Frozen lightning, art: gem, kind: goods, price: 850}
  dawn_sword: {name: Dawn sword, art: sword, kind: weapon, strength: 23, weight: 2, price: 1250, text: Left over from the first morning of the world.}
  dawn_bow: {name: Dawn bow, art: bow, kind: weapon, strength: 21, weight: 2, price: 1250, ammo: arrows, two_handed: true, text: Left over from the first morning of the world.}
  dawn_staff: {name: Dawn staff, art: staff, kind: weapon, strength: 21, weight: 2, price: 1250, two_handed: true, bonuses: {perception: 9}, text: Left over from the first morning of the world.}
  dawn_armour: {name: Dawn plate, art: plate, kind: armour, strength: 12, weight: 1, price: 1350, text: Left over from the first morning of the world.}
  dawn_shield: {name: Dawn shield, art: shield, kind: shield, strength: 5, price: 720, text: Left over from the first morning of the world.}
  dawn_potion: {name: Water of life, art: potion_blue, kind: potion, spell: dawn_healing, price: 160}
  dawn_treasure: {name: Crown of the first king, art: crown, kind: goods, price: 1150}

spells:
  rune_healing: {name: Knit bones, effect: heal, target: creature, cost: 10, strength: 30, fee: 260, text: Closes what should have been the end of you.}
  rune_fire: {name: Firebrand, effect: harm, target: creature, cost: 2, strength: 10, fee: 260, text: "For one foe, and whatever is behind it."}
  comet_healing: {name: Undo wounds, effect: heal, target: creature, cost: 14, strength: 42, fee: 400, text: Closes what should have been the end of you.}
  comet_fire: {name: Falling star, effect: harm, target: creature, cost: 3, strength: 15, fee: 400, text: "For one foe, and whatever is behind it."}
  storm_healing: {name: Second youth, effect: heal, target: creature, cost: 18, strength: 58, fee: 520, text: Closes what should have been the end of you.}
  storm_fire: {name: Thunderbolt, effect: harm, target: creature, cost: 4, strength: 21, fee: 520, text: "For one foe, and whatever is behind it."}
  dawn_healing: {name: Begin again, effect: heal, target: creature, cost: 22, strength: 80, fee: 670, text: Closes what should have been the end of you.}
  dawn_fire: {name: Sunrise, effect: harm, target: creature, cost: 5, strength: 28, fee: 670, text: "For one foe, and whatever is behind it."}
