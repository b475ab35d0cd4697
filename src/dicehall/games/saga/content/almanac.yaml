# What every campaign of Wayfarers starts from. docs/campaigns.md describes the keys.
format: dicehall/almanac/1
title: The Wayfarers' almanac

weights:
  defence_from: weakest
  defence_base: 1
  defence_per_level: 1
  guard: 3
  lone_edges: [1, 3, 0, 0, 1, 2]
  wanderers: 50

races:
  human:
    name: Lowlander
    text: Good at most things, and quick to learn the rest.
    art: human
    rolls: {strength: d4+3, dexterity: d4+3, mobility: d3+8, perception: d4+3, life: d6+22, mags: d4+5, body: 2}
    names: [Bram, Aldith, Corin, Edda, Hob, Maud, Osric, Tamsin]
    items: [short_sword, tunic, healing_potion]
    coins: 40
    healing: learns
  highlander:
    name: Highlander
    text: Big, hardy, and of the opinion that this is hardly rain at all.
    art: highlander
    rolls: {strength: d3+5, dexterity: d4+2, mobility: d3+8, perception: d4+2, life: d4+26, mags: d3+3, body: 2}
    names: [Brannoch, Eilidh, Dougal, Ishbel, Ruari, Morag, Torquil, Una]
    items: [hatchet, tunic, healing_potion]
    coins: 25
    crafts: {skinning: 1}
  fenfolk:
    name: Fenfolk
    text: Marsh people, who know what every leaf is for.
    art: fenfolk
    rolls: {strength: d4+2, dexterity: d4+3, mobility: d3+8, perception: d4+4, life: d6+21, mags: d4+6, body: 2}
    names: [Bittern, Dabchick, Elver, Lode, Osier, Sedge, Teal, Withy]
    items: [eel_spear, tunic, healing_potion, antidote]
    coins: 20
    crafts: {herb_lore: 1}
    healing: learns
  delver:
    name: Delver
    text: Stone-grey miners. Slow to walk, slow to anger, and slower still to fall.
    art: delver
    rolls: {strength: d3+5, dexterity: d4+3, mobility: d2+7, perception: d4+2, life: d4+26, mags: d3+3, body: 2}
    names: [Basalt, Dolma, Chert, Marl, Flint, Shale, Gabbro, Tufa]
    items: [pick, tunic, healing_potion]
    coins: 35
    crafts: {repair: 1}
  sylvan:
    name: Sylvan
    text: Wood folk, light of foot and a little green about the hair.
    art: sylvan
    rolls: {strength: d3+2, dexterity: d4+4, mobility: d3+9, perception: d4+4, life: d4+20, mags: d4+6, body: 1}
    names: [Alder, Bryony, Linden, Hazel, Rowan, Sorrel, Whin, Yarrow]
    items: [short_bow, arrows, tunic, healing_potion]
    coins: 20
    crafts: {fletching: 1}
    healing: learns
  burrower:
    name: Burrower
    text: Small and velvety. The eyes are poor, but the whiskers miss nothing.
    art: burrower
    rolls: {strength: d3+3, dexterity: d4+4, mobility: d3+7, perception: d4+5, life: d4+20, mags: d4+4, body: 1}
    names: [Clod, Dibble, Loam, Mab, Nuzzle, Pipkin, Tump, Wort]
    items: [sling, stones, tunic, healing_potion, pin]
    coins: 30
  giantkin:
    name: Giantkin
    text: A giant somewhere in the family, and a bruise from every doorway.
    art: giantkin
    rolls: {strength: d2+7, dexterity: d3+2, mobility: d3+9, perception: d3+2, life: d2+28, mags: d3+2, body: 3}
    names: [Drumlin, Bolla, Fell, Gurda, Little Orm, Hummock, Tor, Scree]
    items: [great_club, tunic, healing_potion]
    coins: 20
  ashborn:
    name: Ashborn
    text: Ember-skinned, warm to sit beside, and born with a spark to throw.
    art: ashborn
    rolls: {strength: d4+3, dexterity: d4+3, mobility: d3+8, perception: d4+4, life: d6+20, mags: d4+7, body: 2}
    names: [Brand, Cinder, Ingle, Ember, Sear, Kindra, Smoulder, Tinder]
    items: [short_sword, tunic, healing_potion]
    coins: 25
    spells: [spark]
  moonkin:
    name: Moonkin
    text: Pale and moth-touched. Small hurts close under their hands.
    art: moonkin
    rolls: {strength: d3+2, dexterity: d4+3, mobility: d3+8, perception: d4+5, life: d4+19, mags: d4+9, body: 1}
    names: [Dusk, Ermine, Lumen, Ilune, Merrow, Sallow, Tussock, Vesper]
    items: [dagger, robe, healing_potion]
    coins: 25
    spells: [soothe]
    healing: born
  ferrin:
    name: Ferrin
    text: Fox-faced and fleet, and never known to pay the asking price.
    art: ferrin
    rolls: {strength: d3+2, dexterity: d4+5, mobility: d3+9, perception: d4+3, life: d4+20, mags: d4+4, body: 1}
    names: [Brush, Kit, Fennick, Quince, Russet, Sly Anna, Tod, Vixa]
    items: [dagger, tunic, healing_potion]
    coins: 35
    crafts: {haggling: 1}

professions:
  warrior:
    name: Warrior
    text: Stands in front, hits hard, and lasts.
    art: warrior
    knacks:
      - {name: Cover, effect: cover, strength: 3}
      - {name: Mighty blow, effect: lunge, strength: 2}
    fee: 90
    bonuses: {strength: 2, life: 5}
    items: [sword, leather, buckler]
  hunter:
    name: Hunter
    text: Shoots first, steers the party round trouble, and sells the hides.
    art: hunter
    knacks:
      - {name: Double shot, effect: sweep, strength: 3}
      - {name: Take aim, effect: aim, strength: 4}
    fee: 80
    bonuses: {dexterity: 1, perception: 1, mobility: 1}
    items: [hunting_bow, arrows, arrows]
    crafts: {skinning: 1, scouting: 1}
  burglar:
    name: Burglar
    text: Opens what is shut, and steps over what is waiting behind it.
    art: burglar
    knacks:
      - {name: Dart in, effect: lunge, strength: 3}
    fee: 80
    bonuses: {dexterity: 2, mobility: 1}
    items: [long_knife, lockpick, wire]
    crafts: {locks: 1}
  mage:
    name: Mage
    text: Throws fire and sends foes to sleep, for as long as the mags hold out.
    art: mage
    knacks:
      - {name: Gather power, effect: aim, strength: 4}
    fee: 120
    bonuses: {perception: 1, mags: 8}
    items: [staff]
    spells: [firedart, drowse]
    crafts: {lore: 1}
    healing: learns
  healer:
    name: Healer
    text: Closes wounds and draws poison. No wound heals by itself, so bring one.
    art: healer
    knacks:
      - {name: Hearten, effect: aid, strength: 4}
    fee: 120
    bonuses: {mags: 6, life: 2}
    items: [staff]
    spells: [heal, draw_poison]
    crafts: {herb_lore: 1}
    healing: born
  warden:
    name: Warden
    text: Keeps the road and the camp safe, with a spear and a little magic.
    art: warden
    knacks:
      - {name: Keep at bay, effect: hinder, strength: 2}
      - {name: Cover, effect: cover, strength: 2}
    fee: 100
    bonuses: {strength: 1, life: 3, mags: 3}
    items: [spear, leather]
    spells: [barkskin, night_watch]
    healing: learns
  tinker:
    name: Tinker
    text: Mends what breaks, as good as new, and carries a home-made crossbow.
    art: tinker
    knacks:
      - {name: Find the flaw, effect: expose, strength: 2}
    fee: 90
    bonuses: {strength: 1, dexterity: 1}
    items: [light_crossbow, bolts, bolts, wire]
    crafts: {repair: 2, fletching: 1}
  pedlar:
    name: Pedlar
    text: Buys cheap, sells dear, and has a pony and a way out of every quarrel.
    art: pedlar
    knacks:
      - {name: Sales patter, effect: distract, strength: 4}
    fee: 110
    bonuses: {mobility: 1, perception: 1, strength: 1}
    items: [pony, smoke_bottle, ribbons]
    crafts: {haggling: 2}

ready:
  - [highlander, warrior]
  - [human, healer]
  - [sylvan, hunter]
  - [ferrin, burglar]
  - [ashborn, mage]
  - [giantkin, warden]

creatures:
  # Danger 1: easy for three new characters.
  rat: {name: Barn rat, art: rat, text: Bold in company., life: 8, defence: 2, experience: 20, initiative: 3, pursuit: 10,
    blows: {name: Teeth, attack: 3}, haunts: [plain, farmland, marsh, waste], pack: 3}
  bat: {name: Crag bat, art: bat, text: It wants to be in your hair., life: 6, defence: 3, experience: 20, initiative: 6,
    blows: {name: Nip, attack: 3}, haunts: [hills, peak, forest], pack: 3}
  crow: {name: Gallows crow, art: crow, text: It is only a little early., life: 8, defence: 3, experience: 25, coins: 1,
    blows: {name: Beak, attack: 4}, haunts: [plain, farmland, waste, snow, peak], pack: 2,
    habit: stalks, habit_strength: 1}
  wasp: {name: Orchard wasp, art: wasp, text: The size of a cat and drunk on plums., life: 6, defence: 3, experience: 30,
    initiative: 6, blows: {name: Sting, attack: 5}, haunts: [farmland, forest], pack: 2,
    habit: avenges, habit_strength: 1}
  dog: {name: Stray dog, art: dog, text: Nobody's good boy., life: 12, defence: 2, experience: 35, pursuit: 13,
    blows: {name: Bite, attack: 4}, haunts: [plain, farmland, hills, snow], pack: 2, hide: scruffy_pelt,
    habit: stalks, habit_strength: 1}
  leech: {name: Great leech, art: leech, text: It grows attached., life: 12, defence: 1, experience: 25, initiative: 2,
    pursuit: 8, blows: {name: Sucker, attack: 4}, haunts: [marsh, lake, river], pack: 2}
  crab: {name: Kettle crab, art: crab, text: All lid and temper., life: 10, defence: 4, experience: 40, initiative: 3,
    pursuit: 9, attacks: 2, blows: {name: Claw, attack: 3}, haunts: [sea, river, lake], pack: 2, hide: crab_shell,
    habit: curls, habit_strength: 3}
  goblin: {name: Goblin, art: goblin, text: Brave in the plural., life: 12, defence: 3, experience: 40, initiative: 4,
    pursuit: 11, blows: {name: Bent knife, attack: 5}, haunts: [forest, hills, waste], pack: 2, coins: 3}

  # Danger 2
  snake: {name: Adder, art: snake, text: It was there first., life: 13, defence: 4, experience: 60, initiative: 7, pursuit: 9,
    blows: {name: Fangs, attack: 8, effect: poison}, haunts: [plain, marsh, waste], danger: 2, hide: snakeskin,
    habit: avenges, habit_strength: 2}
  toad: {name: Millstone toad, art: toad, text: It thinks you are a large fly., life: 36, defence: 4, experience: 90,
    initiative: 3, pursuit: 9, blows: {name: Tongue, attack: 8}, haunts: [marsh, lake, river], danger: 2, pack: 2,
    habit: winds_up, habit_strength: 5}
  wolf: {name: Wolf, art: wolf, text: The one you can see is not the problem., life: 20, defence: 4, experience: 60,
    initiative: 6, pursuit: 14, blows: {name: Bite, attack: 8}, haunts: [plain, forest, hills, snow], danger: 2, pack: 3,
    hide: wolf_pelt, habit: stalks, habit_strength: 2}
  lynx: {name: Lynx, art: lynx, text: It has been following you since breakfast., life: 29, defence: 6, experience: 130,
    initiative: 8, pursuit: 15, attacks: 2, defences: 2, blows: {name: Claws, attack: 8}, haunts: [forest, snow, peak],
    danger: 2, hide: lynx_fur, habit: stalks, habit_strength: 2}
  boar: {name: Wild boar, art: boar, text: It has one idea at a time., life: 44, defence: 5, experience: 140,
    blows: {name: Tusks, attack: 10}, haunts: [forest, farmland], danger: 2, hide: tusks,
    habit: winds_up, habit_strength: 5}
  stag: {name: Rutting stag, art: stag, text: He takes you for a rival., life: 40, defence: 5, experience: 120, pursuit: 14,
    blows: {name: Antlers, attack: 9}, haunts: [plain, forest, hills], danger: 2, hide: deerskin,
    habit: winds_up, habit_strength: 5}
  bandit: {name: Bandit, art: bandit, text: Collects a toll for a road that someone else built., life: 25, defence: 5,
    experience: 80, blows: [{name: Cudgel, attack: 9}, {name: Knife, attack: 8}], haunts: [plain, farmland, forest, hills],
    danger: 2, pack: 2, coins: 8}
  archer: {name: Poacher, art: archer, text: Wants no witnesses., life: 20, defence: 4, experience: 80, initiative: 7,
    blows: {name: Arrow, attack: 10}, haunts: [farmland, forest], danger: 2, pack: 2, coins: 6}
  skeleton: {name: Skeleton, art: skeleton, text: Still on duty., life: 20, defence: 5, experience: 70, initiative: 4,
    pursuit: 10, blows: {name: Rusty sword, attack: 9}, haunts: waste, danger: 2, pack: 2, coins: 3}

  # Danger 3
  spider: {name: Loom spider, art: spider, text: Such beautiful work., life: 44, defence: 7, experience: 170, initiative: 7,
    defences: 2, blows: [{name: Fangs, attack: 13, effect: poison}, {name: Forelegs, attack: 14}], haunts: forest, danger: 3,
    pack: 2, hide: spider_silk, habit: stalks, habit_strength: 2}
  centipede: {name: Hall-long centipede, art: centipede, text: There is more of it round the corner., life: 65, defence: 7,
    experience: 260, attacks: 3, defences: 3, blows: {name: Pincers, attack: 11}, haunts: [hills, marsh], danger: 3,
    hide: crab_shell, habit: curls, habit_strength: 3}
  scorpion: {name: Cinder scorpion, art: scorpion, text: Mind both ends., life: 58, defence: 9, experience: 280, attacks: 2,
    defences: 2, blows: [{name: Claw, attack: 14}, {name: Tail, attack: 13, effect: poison}], haunts: waste, danger: 3,
    hide: venom_sac, habit: curls, habit_strength: 3}
  bear: {name: Bear, art: bear, text: Woken early., life: 90, defence: 7, experience: 320, initiative: 4, pursuit: 13,
    blows: [{name: Paw, attack: 15}, {name: Hug, attack: 16}], haunts: [forest, hills, snow], danger: 3, hide: bearskin,
    habit: avenges, habit_strength: 2}
  crocodile: {name: Fen crocodile, art: crocodile, text: That log had eyes., life: 75, defence: 9, experience: 320,
    initiative: 7, pursuit: 9, blows: {name: Jaws, attack: 16}, haunts: [marsh, river, lake], danger: 3, hide: crocodile_hide,
    habit: winds_up, habit_strength: 8}
  cultist: {name: Cultist, art: cultist, text: Has good news and a knife., life: 40, defence: 7, experience: 130,
    blows: {name: Wavy dagger, attack: 14}, haunts: [plain, farmland, waste], danger: 3, pack: 2, coins: 12}
  zombie: {name: Bog walker, art: zombie, text: Well preserved for its age., life: 60, defence: 4, experience: 130,
    initiative: 2, pursuit: 8, blows: {name: Cold hands, attack: 14}, haunts: marsh, danger: 3, pack: 2, coins: 5}
  slime: {name: Rust slime, art: slime, text: It is only after your buckles., life: 70, defence: 4, experience: 180,
    initiative: 2, pursuit: 7, blows: {name: Sour splash, attack: 13, effect: break}, haunts: [marsh, hills], danger: 3}
  wisp: {name: Marsh light, art: wisp, text: It knows a short cut., life: 22, defence: 10, experience: 150, initiative: 8,
    defences: 2, blows: {name: Cold flame, attack: 12, effect: curse}, haunts: marsh, danger: 3}
  harpy: {name: Harpy, art: harpy, text: The insults come first., life: 40, defence: 7, experience: 150, initiative: 7,
    pursuit: 16, blows: {name: Talons, attack: 14}, haunts: [peak, hills, sea], danger: 3, pack: 2, coins: 10, hide: plumes,
    habit: stalks, habit_strength: 2}
  ogre: {name: Ogre, art: ogre, text: Wonders whether you would go with turnips., life: 95, defence: 8, experience: 400,
    initiative: 3, pursuit: 11, blows: {name: Gatepost, attack: 16}, haunts: [plain, farmland, hills, snow], danger: 3,
    coins: 30, habit: winds_up, habit_strength: 8}

  # Danger 4
  dire_wolf: {name: Winter wolf, art: wolf, text: Frost forms in its footprints., life: 65, defence: 8, experience: 220,
    initiative: 7, pursuit: 16, blows: {name: Bite, attack: 16}, haunts: [snow, forest, plain], danger: 4, pack: 3,
    hide: white_pelt, habit: stalks, habit_strength: 2}
  knight: {name: Robber knight, art: knight, text: He has kept the armour and sold the vows., life: 100, defence: 11,
    experience: 520, pursuit: 11, defences: 2, blows: [{name: Longsword, attack: 18}, {name: Mace, attack: 16, effect: break}],
    haunts: [plain, farmland], danger: 4, coins: 60, habit: curls, habit_strength: 3}
  witch: {name: Bramble hag, art: witch, text: She remembers what you said about her hat., life: 90, defence: 9,
    experience: 450, initiative: 7, blows: [{name: Evil eye, attack: 17, effect: curse}, {name: Thorns, attack: 18}],
    haunts: [marsh, forest], danger: 4, coins: 40, habit: avenges, habit_strength: 2}
  ghost: {name: Ghost, art: ghost, text: Has forgotten everything but the grudge., life: 54, defence: 11, experience: 340,
    initiative: 7, blows: {name: Chill touch, attack: 16, effect: curse}, haunts: [farmland, marsh, snow], danger: 4}
  wight: {name: Barrow wight, art: wight, text: Counts its gold every night., life: 110, defence: 10, experience: 550,
    pursuit: 10, blows: [{name: Bronze sword, attack: 18}, {name: Grave breath, attack: 16, effect: curse}],
    haunts: [hills, waste], danger: 4, coins: 55, habit: leads, habit_strength: 2}
  gargoyle: {name: Gargoyle, art: gargoyle, text: Left the roof without notice., life: 65, defence: 11, experience: 330,
    pursuit: 14, blows: {name: Stone fist, attack: 16}, haunts: [peak, waste], danger: 4, pack: 2,
    habit: curls, habit_strength: 3}
  salamander: {name: Salamander, art: salamander, text: A hearth with legs., life: 100, defence: 9, experience: 480, attacks: 2,
    blows: [{name: Hot bite, attack: 17}, {name: Molten spit, attack: 15, effect: break}], haunts: waste, danger: 4,
    hide: ember_scale, habit: avenges, habit_strength: 2}
  treant: {name: Walking oak, art: treant, text: It has heard about the campfires., life: 165, defence: 9, experience: 700,
    initiative: 2, pursuit: 8, attacks: 2, defences: 3, blows: {name: Bough, attack: 16}, haunts: forest, danger: 4,
    hide: heartwood}
  wyvern: {name: Wyvern, art: wyvern, text: A dragon's poor relation., life: 130, defence: 9, experience: 650, initiative: 7,
    pursuit: 17, attacks: 2, blows: [{name: Jaws, attack: 19}, {name: Barbed tail, attack: 17, effect: poison}],
    haunts: [peak, hills, sea, lake], danger: 4, hide: wyvern_leather, habit: avenges, habit_strength: 2}

  # Danger 5
  troll: {name: Troll, art: troll, text: Between bridges at present., life: 180, defence: 11, experience: 900, initiative: 4,
    blows: {name: Fists, attack: 21}, haunts: [forest, hills, marsh, snow, river], danger: 5, coins: 60, hide: troll_hide,
    habit: winds_up, habit_strength: 8}
  giant: {name: Giant, art: giant, text: Does not look where he treads., life: 240, defence: 9, experience: 1200,
    initiative: 3, pursuit: 15, blows: [{name: Pine trunk, attack: 22}, {name: Boulder, attack: 20, effect: break}],
    haunts: [plain, hills, snow, peak], danger: 5, coins: 100, habit: winds_up, habit_strength: 8}
  shadow: {name: Loose shadow, art: shadow, text: Looking for someone new to belong to., life: 65, defence: 11,
    experience: 420, initiative: 8, pursuit: 15, defences: 2, blows: {name: Long fingers, attack: 19},
    haunts: [plain, farmland, forest, waste], danger: 5, pack: 2, habit: stalks, habit_strength: 2}
  vampire: {name: Vampire, art: vampire, text: Lovely manners., life: 150, defence: 12, experience: 1300, initiative: 8,
    pursuit: 17, attacks: 2, defences: 2, blows: [{name: Rapier, attack: 19}, {name: Kiss, attack: 18, effect: curse}],
    haunts: farmland, danger: 5, coins: 120, habit: stalks, habit_strength: 2}
  hydra: {name: Hydra, art: hydra, text: The heads agree only about you., life: 210, defence: 9, experience: 1400, pursuit: 10,
    attacks: 3, defences: 3, blows: [{name: Bite, attack: 18}, {name: Green bite, attack: 17, effect: poison}],
    haunts: [marsh, lake], danger: 5, hide: venom_sac}
  kraken: {name: Kraken, art: kraken, text: Most of it is still under water., life: 255, defence: 9, experience: 1700,
    attacks: 4, defences: 4, blows: {name: Arm, attack: 17}, haunts: sea, danger: 5, hide: pearl}
  drake: {name: Drake, art: drake, text: A young dragon with something to prove., life: 165, defence: 10, experience: 1200,
    initiative: 6, pursuit: 16, defences: 2, blows: {name: Jaws, attack: 20}, breath: {name: Sparks, attack: 17},
    haunts: [waste, peak], danger: 5, coins: 80, hide: ember_scale, lone: true}

  # Met only where a campaign puts them.
  guard: {name: Guard, art: guard, text: Has orders., life: 32, defence: 7, experience: 120,
    blows: {name: Halberd, attack: 10}, danger: 2, coins: 6}
  bandit_chief: {name: Bandit chief, art: bandit, text: The one with the good boots., life: 65, defence: 8, experience: 260,
    initiative: 6, defences: 2, blows: {name: Sabre, attack: 13}, danger: 3, coins: 40, lone: true,
    habit: leads, habit_strength: 2}
  armour: {name: Empty armour, art: armour, text: Nobody is in., life: 85, defence: 11, experience: 400, initiative: 3,
    pursuit: 8, blows: {name: Greatsword, attack: 17}, danger: 4, hide: iron_ore, habit: winds_up, habit_strength: 8}
  dragon: {name: Dragon, art: dragon, text: 'Old, clever, and sure that you have come about the gold.', life: 240, defence: 12,
    experience: 3000, initiative: 7, pursuit: 18, attacks: 2, defences: 2,
    blows: [{name: Jaws, attack: 24}, {name: Tail, attack: 22}], breath: {name: Fire, attack: 21}, danger: 5, coins: 400,
    hide: dragon_scale, lone: true}

  # Mounts
  pony: {name: Pony, art: pony, text: Has opinions., life: 30, defence: 5, experience: 20,
    blows: {name: Kick, attack: 2}, carries: riding}
  horse: {name: Horse, art: horse, text: Will work for apples., life: 40, defence: 6, experience: 40,
    blows: {name: Hooves, attack: 4}, carries: riding}
  elk: {name: Saddle elk, art: elk, text: Somewhere to hang the lantern., life: 56, defence: 7, experience: 120,
    blows: {name: Antlers, attack: 9}, carries: riding}
  eagle: {name: Great eagle, art: eagle, text: Carries you as a favour., life: 60, defence: 9, experience: 250,
    initiative: 8, pursuit: 18, blows: {name: Talons, attack: 11}, carries: flying, danger: 3, hide: plumes}
  griffin: {name: Griffin, art: griffin, text: Purrs at one end and preens at the other., life: 90, defence: 10,
    experience: 600, initiative: 7, pursuit: 18, attacks: 2, blows: {name: Beak and claws, attack: 13}, carries: flying,
    danger: 4, hide: plumes}

  # Hirelings
  farmhand: {name: Farmhand, art: bandit, text: Anything beats turnips., life: 20, defence: 4, experience: 40,
    blows: {name: Pitchfork, attack: 6}, mobility: 6}
  scout: {name: Scout, art: archer, text: Never the one who slows you down., life: 24, defence: 6, experience: 90,
    blows: {name: Bow, attack: 10}, mobility: 9, danger: 2}
  sellsword: {name: Sellsword, art: guard, text: Loyal until payday., life: 32, defence: 9, experience: 180,
    blows: {name: Sword, attack: 12}, mobility: 6, danger: 3}
  veteran: {name: Veteran, art: knight, text: Has seen worse and will tell you where., life: 44, defence: 13, experience: 450,
    defences: 2, blows: {name: Longsword, attack: 16}, mobility: 5, danger: 4}

items:
  dagger: {name: Dagger, art: dagger, kind: weapon, strength: 2, weight: 1, price: 6, text: Also does cheese.}
  club: {name: Club, art: club, kind: weapon, strength: 2, weight: 1, price: 2, text: Grows on trees.}
  staff: {name: Staff, art: staff, kind: weapon, strength: 3, weight: 2, price: 8, two_handed: true, text: For leaning and for arguing.}
  long_knife: {name: Long knife, art: dagger, kind: weapon, strength: 3, weight: 1, price: 18, text: Fits down a boot.}
  short_sword: {name: Short sword, art: sword, kind: weapon, strength: 3, weight: 1, price: 18, text: Somebody's grandfather's.}
  hatchet: {name: Hatchet, art: axe, kind: weapon, strength: 3, weight: 1, price: 14, text: Firewood first.}
  eel_spear: {name: Eel spear, art: spear, kind: weapon, strength: 3, weight: 1, price: 12, text: Smells of its work.}
  pick: {name: Miner's pick, art: hammer, kind: weapon, strength: 3, weight: 1, price: 14, text: Finds the weak spot.}
  great_club: {name: Great club, art: club, kind: weapon, strength: 4, weight: 3, price: 12, two_handed: true, text: There is still a nest in it.}
  spear: {name: Spear, art: spear, kind: weapon, strength: 4, weight: 2, price: 40, text: Keeps trouble at arm's length and then some.}
  mace: {name: Mace, art: mace, kind: weapon, strength: 4, weight: 2, price: 45, text: Never needs sharpening.}
  sword: {name: Sword, art: sword, kind: weapon, strength: 4, weight: 2, price: 50, text: Plain and honest.}
  axe: {name: Battle axe, art: axe, kind: weapon, strength: 5, weight: 3, price: 80, two_handed: true, text: Not for firewood.}
  longsword: {name: Longsword, art: sword, kind: weapon, strength: 5, weight: 2, price: 130, text: The smith signed this one.}
  hammer: {name: War hammer, art: hammer, kind: weapon, strength: 6, weight: 3, price: 150, two_handed: true, bonuses: {mobility: -1}, text: Slow to arrive and hard to answer.}
  greatsword: {name: Greatsword, art: greatsword, kind: weapon, strength: 6, weight: 3, price: 190, two_handed: true, text: Ask your friends to stand back.}
  star_sword: {name: Star-iron sword, art: sword, kind: weapon, strength: 6, weight: 2, price: 300, text: Forged from something that fell in a field.}
  rowan_staff: {name: Rowan staff, art: staff, kind: weapon, strength: 3, weight: 2, price: 160, two_handed: true, bonuses: {perception: 2}, text: It still flowers every May.}
  sling: {name: Sling, art: sling, kind: weapon, strength: 2, weight: 1, price: 4, ammo: stones, text: A shepherd's last word.}
  short_bow: {name: Short bow, art: bow, kind: weapon, strength: 2, weight: 1, price: 16, ammo: arrows, two_handed: true, text: Good for rabbits.}
  hunting_bow: {name: Hunting bow, art: bow, kind: weapon, strength: 3, weight: 1, price: 50, ammo: arrows, two_handed: true, text: Good for what eats rabbits.}
  longbow: {name: Longbow, art: bow, kind: weapon, strength: 4, weight: 2, price: 140, ammo: arrows, two_handed: true, text: Taller than its last owner.}
  light_crossbow: {name: Light crossbow, art: crossbow, kind: weapon, strength: 3, weight: 2, price: 45, ammo: bolts, two_handed: true, text: Parts of it used to be a clock.}
  crossbow: {name: Siege crossbow, art: crossbow, kind: weapon, strength: 5, weight: 3, price: 240, ammo: bolts, two_handed: true, text: Made with dragons in mind.}
  arrows: {name: Arrows, art: arrows, kind: ammo, bundle: 20, price: 5}
  bolts: {name: Bolts, art: arrows, kind: ammo, bundle: 20, price: 6}
  stones: {name: Sling stones, art: stones, kind: ammo, bundle: 30, price: 1}

  tunic: {name: Quilted tunic, art: tunic, kind: armour, strength: 1, price: 8, text: Warm at least.}
  robe: {name: Thick robe, art: robe, kind: armour, strength: 1, price: 8, text: Mostly pockets.}
  leather: {name: Leather coat, art: leather, kind: armour, strength: 2, weight: 1, price: 40, text: Creaks when you bow.}
  silk_coat: {name: Spider-silk coat, art: robe, kind: armour, strength: 2, price: 140, text: Weighs no more than a rumour.}
  mail: {name: Mail shirt, art: mail, kind: armour, strength: 3, weight: 2, price: 110, text: Knitted by a patient smith.}
  delver_mail: {name: Delver mail, art: mail, kind: armour, strength: 3, weight: 1, price: 230, text: Every ring is as fine as a barleycorn.}
  plate: {name: Plate armour, art: plate, kind: armour, strength: 4, weight: 3, price: 220, text: Like living in a kettle.}
  scale_coat: {name: Dragon-scale coat, art: plate, kind: armour, strength: 4, weight: 1, price: 480, text: One careful owner.}
  buckler: {name: Buckler, art: buckler, kind: shield, strength: 1, weight: 1, price: 15, text: Doubles as a plate.}
  shield: {name: Oak shield, art: shield, kind: shield, strength: 2, weight: 2, price: 60, text: A door that goes where you go.}
  wicker_shield: {name: Fen wicker shield, art: buckler, kind: shield, strength: 1, price: 70, text: Woven so tight that it holds soup.}
  knight_shield: {name: Knight's shield, art: shield, kind: shield, strength: 2, weight: 1, price: 200, text: The crest has been tactfully painted out.}

  pin: {name: Pin, art: wire, kind: tool, price: 1, bends_into: bent_pin, text: It could be bent into a lockpick.}
  wire: {name: Piece of wire, art: wire, kind: tool, price: 3, bends_into: wire_pick, text: It could be bent into a lockpick.}
  bent_pin: {name: Bent pin, art: lockpick, kind: tool, strength: 2, price: 1, text: No more use for sewing.}
  wire_pick: {name: Wire pick, art: lockpick, kind: tool, strength: 2, price: 3, text: Ugly but willing.}
  lockpick: {name: Lockpick, art: lockpick, kind: tool, strength: 3, price: 16, text: For people who lose their keys a lot.}
  fine_lockpick: {name: Clockmaker's pick, art: lockpick, kind: tool, strength: 4, price: 60, text: Locks feel flattered.}
  rope: {name: Rope, art: rope, kind: tool, weight: 1, price: 6, text: You will be sorry if you don't.}
  lantern: {name: Lantern, art: lantern, kind: tool, weight: 1, price: 45, bonuses: {perception: 1}, text: Shows what is in the corners.}
  spyglass: {name: Spyglass, art: spyglass, kind: tool, weight: 1, price: 150, bonuses: {perception: 2}, text: Brings bad news sooner.}
  boots: {name: Drover's boots, art: boots, kind: tool, price: 70, bonuses: {mobility: 1}, text: Already broken in.}
  gloves: {name: Kidskin gloves, art: gloves, kind: tool, price: 120, bonuses: {dexterity: 1}, text: You can feel the date on a coin.}
  gauntlets: {name: Quarry gauntlets, art: gloves, kind: tool, price: 100, bonuses: {strength: 1}, text: No jar lid can stand against them.}
  cloak: {name: Heron cloak, art: cloak, kind: tool, price: 170, bonuses: {mobility: 2}, text: The wind is always behind it.}

  healing_potion: {name: Healing potion, art: potion_red, kind: potion, spell: heal, price: 15, text: Tastes of beetroot.}
  strong_potion: {name: Strong healing potion, art: potion_red, kind: potion, spell: great_heal, price: 40, text: Tastes strongly of beetroot.}
  antidote: {name: Antidote, art: potion_green, kind: potion, spell: draw_poison, price: 14, text: Only slightly worse than the poison.}
  blessed_water: {name: Blessed water, art: potion_gold, kind: potion, spell: lift_curse, price: 28, text: Washes off any curse.}
  mag_potion: {name: Moondew, art: potion_blue, kind: potion, spell: second_wind, price: 30, text: A night's sleep in a thimble.}
  might_potion: {name: Bull's brew, art: potion_gold, kind: potion, spell: bull_heart, price: 22, text: Drink it in a fight and not before a dance.}
  bark_potion: {name: Oak tea, art: potion_green, kind: potion, spell: barkskin, price: 18, text: The stiffness wears off after the fight.}
  haste_potion: {name: Carter's cordial, art: potion_blue, kind: potion, spell: tailwind, price: 16, text: A sip each and the miles fly.}
  smoke_bottle: {name: Bottled fog, art: potion_blue, kind: potion, spell: fog, price: 25, text: Uncork and leave.}
  healing_herb: {name: Woundwort, art: herb, kind: potion, spell: soothe, price: 6, text: Chew it and press it on.}
  bitterroot: {name: Bitterroot, art: herb, kind: potion, spell: draw_poison, price: 10, text: Poison can't stand it either.}
  home_scroll: {name: Homing scroll, art: scroll, kind: potion, spell: homeward, price: 60, text: Read it aloud and hold hands.}

  fire_wand: {name: Wand of embers, art: wand, kind: magic, spell: firedart, charge: 40, price: 180, text: Hold it by the cool end.}
  storm_wand: {name: Wand of thunder, art: wand, kind: magic, spell: thunderclap, charge: 40, price: 300, text: Sours milk for a mile around.}
  healing_amulet: {name: Amulet of mercy, art: amulet, kind: magic, spell: heal, charge: 40, price: 220, text: Worn smooth by worried thumbs.}
  ward_ring: {name: Ring of quiet nights, art: ring, kind: magic, spell: night_watch, charge: 24, price: 90, text: It stays awake so you needn't.}
  seeing_orb: {name: Far-seeing orb, art: orb, kind: magic, spell: crows_eye, charge: 24, price: 130, bonuses: {perception: 1}, text: Shake it and the snow settles on real hills.}
  sleep_horn: {name: Lullaby horn, art: horn, kind: magic, spell: lullaby, charge: 30, weight: 1, price: 200, text: Nobody has heard the end of the tune.}
  opening_key: {name: Persuasive key, art: key, kind: magic, spell: open, charge: 20, price: 150, text: It fits nothing and opens most things.}
  home_ring: {name: Hearth ring, art: ring, kind: magic, spell: homeward, charge: 40, price: 260, text: Always a little warm on the side nearest home.}

  pony: {name: Pony, art: saddle, kind: mount, creature: pony, price: 70, text: Twice as fast as walking when it agrees.}
  horse: {name: Horse, art: saddle, kind: mount, creature: horse, price: 90, text: Twice as fast as walking.}
  elk: {name: Saddle elk, art: saddle, kind: mount, creature: elk, price: 140, text: As fast as a horse and far more talked about.}
  eagle: {name: Great eagle, art: saddle, kind: mount, creature: eagle, price: 480, text: Over water and peaks at three times the pace.}
  griffin: {name: Griffin, art: saddle, kind: mount, creature: griffin, price: 600, text: Flies like an eagle and eats like a lion.}

  scruffy_pelt: {name: Scruffy pelt, art: hide, kind: goods, price: 6}
  crab_shell: {name: Hard shell, art: scale, kind: goods, price: 10}
  snakeskin: {name: Snakeskin, art: hide, kind: goods, price: 14}
  wolf_pelt: {name: Wolf pelt, art: hide, kind: goods, weight: 1, price: 16}
  deerskin: {name: Deerskin, art: hide, kind: goods, weight: 1, price: 24}
  tusks: {name: Boar's tusks, art: fang, kind: goods, price: 22}
  lynx_fur: {name: Lynx fur, art: hide, kind: goods, weight: 1, price: 36}
  plumes: {name: Plumes, art: hide, kind: goods, price: 26}
  spider_silk: {name: Spider silk, art: rope, kind: goods, price: 34}
  venom_sac: {name: Venom sac, art: fang, kind: goods, price: 50}
  bearskin: {name: Bearskin, art: hide, kind: goods, weight: 2, price: 60}
  crocodile_hide: {name: Crocodile hide, art: hide, kind: goods, weight: 2, price: 66}
  white_pelt: {name: White pelt, art: hide, kind: goods, weight: 1, price: 50}
  heartwood: {name: Heartwood, art: staff, kind: goods, weight: 2, price: 100}
  ember_scale: {name: Ember scale, art: scale, kind: goods, price: 90, text: Keeps a bed warm all winter.}
  wyvern_leather: {name: Wyvern leather, art: hide, kind: goods, weight: 2, price: 120}
  troll_hide: {name: Troll hide, art: hide, kind: goods, weight: 2, price: 140}
  dragon_scale: {name: Dragon scale, art: scale, kind: goods, weight: 1, price: 400}
  mushroom: {name: Penny buns, art: mushroom, kind: goods, price: 4, text: Almost certainly the good kind.}
  truffle: {name: Truffle, art: mushroom, kind: goods, price: 30}
  saffron: {name: Wild saffron, art: herb, kind: goods, price: 20}
  frost_flower: {name: Frost flower, art: herb, kind: goods, price: 36, text: Melts if you look at it fondly.}
  fish: {name: Fat trout, art: fish, kind: goods, price: 4, text: It was bigger when you caught it.}
  pearl: {name: Pearl, art: pearl, kind: goods, price: 60}
  amber: {name: Amber, art: gem, kind: goods, price: 40, text: The fly inside looks surprised.}
  gem: {name: Garnet, art: gem, kind: goods, price: 100}
  iron_ore: {name: Lump of iron, art: ore, kind: goods, weight: 1, price: 10}
  silver_ore: {name: Lump of silver, art: ore, kind: goods, weight: 1, price: 44}
  goblet: {name: Silver goblet, art: goblet, kind: goods, weight: 1, price: 80}
  old_crown: {name: Old crown, art: crown, kind: goods, weight: 1, price: 300, text: Of a kingdom that is now mostly sheep.}
  ribbons: {name: Ribbons and buttons, art: sack, kind: goods, price: 24, text: Someone in the next village wants these.}

spells:
  spark: {name: Spark, effect: harm, target: creature, cost: 1, strength: 2, fee: 25, text: A small hot argument.}
  firedart: {name: Firedart, effect: harm, target: creature, cost: 1, strength: 4, fee: 60, text: A finger of flame at one foe.}
  lightning: {name: Lightning, effect: harm, target: creature, cost: 5, strength: 9, fee: 200, text: One foe is very briefly very bright.}
  hail: {name: Hail, effect: harm, target: place, cost: 4, strength: 1, fee: 90, text: Bad weather for every foe.}
  thunderclap: {name: Thunderclap, effect: harm, target: place, cost: 8, strength: 5, fee: 240, text: Strikes every foe at once.}
  drowse: {name: Drowse, effect: stun, target: creature, cost: 4, strength: 2, fee: 40, text: One foe yawns through its turn.}
  lullaby: {name: Lullaby, effect: stun, target: place, cost: 8, strength: 2, fee: 140, text: Every foe nods off for a turn.}
  soothe: {name: Soothe, effect: heal, target: creature, cost: 2, strength: 4, fee: 30, text: Closes a small wound.}
  heal: {name: Heal, effect: heal, target: creature, cost: 4, strength: 10, fee: 70, text: Closes a real wound.}
  great_heal: {name: Make whole, effect: heal, target: creature, cost: 8, strength: 24, fee: 200, text: For when it looks bad.}
  hearthglow: {name: Hearthglow, effect: heal, target: party, cost: 8, strength: 8, fee: 180, text: Heals everyone near enough to feel the warmth.}
  draw_poison: {name: Draw poison, effect: cure_poison, target: creature, cost: 3, fee: 40, text: The poison leaves the way it came.}
  lift_curse: {name: Lift curse, effect: cure_curse, target: creature, cost: 6, fee: 90, text: Unsays what was said.}
  second_wind: {name: Lend mags, effect: refresh, target: creature, cost: 12, strength: 10, fee: 60, text: Pours mags into another. A little always spills.}
  barkskin: {name: Barkskin, effect: shield, target: creature, cost: 2, strength: 3, fee: 40, text: One friend is harder to hurt until the fight ends.}
  hedge: {name: Hedge, effect: shield, target: party, cost: 6, strength: 2, fee: 150, text: Thorns guard the whole party until the fight ends.}
  bull_heart: {name: Bull's heart, effect: might, target: creature, cost: 3, strength: 3, fee: 50, text: One friend hits harder until the fight ends.}
  war_song: {name: War song, effect: might, target: party, cost: 6, strength: 2, fee: 150, text: Everyone hits harder until the fight ends.}
  fog: {name: Fog, effect: vanish, target: party, cost: 5, fee: 70, text: When it lifts you are somewhere else.}
  tailwind: {name: Tailwind, effect: haste, target: party, cost: 3, strength: 3, fee: 50, text: The party goes faster until it next sleeps.}
  night_watch: {name: Night watch, effect: ward, target: party, cost: 4, fee: 40, text: Nothing troubles your next sleep.}
  crows_eye: {name: Crow's eye, effect: farsight, target: self, cost: 4, strength: 4, fee: 50, text: Borrow a bird's view of the land around.}
  open: {name: Open, effect: unlock, target: place, cost: 5, strength: 14, fee: 100, text: Simple locks remember their manners.}
  mend: {name: Mend, effect: mend, target: creature, cost: 7, fee: 90, text: Reminds a broken thing what it was.}
  homeward: {name: Homeward, effect: teleport, target: party, cost: 10, fee: 220, text: One step to any town or village you have been to.}

crafts:
  skinning: {name: Skinning, effect: skinning, ranks: [4, 7, 10], fee: 20, text: Take a hide worth selling from what you slay.}
  herb_lore: {name: Herb lore, effect: foraging, ranks: [1, 3, 5], fee: 25, text: Find more in the open and know it when you see it.}
  repair: {name: Repair, effect: repair, ranks: [1, 2, 3], fee: 35, text: A beginner patches. A master restores. A grandmaster improves.}
  locks: {name: Lockcraft, effect: locks, ranks: [1, 3, 5], fee: 30, text: Hear what a lock is trying to tell you.}
  haggling: {name: Haggling, effect: haggling, ranks: [5, 12, 20], fee: 35, text: Pay less and get more.}
  scouting: {name: Scouting, effect: scouting, ranks: [15, 35, 55], fee: 30, text: See trouble first and go round it.}
  fletching: {name: Fletching, effect: fletching, ranks: [5, 10, 20], fee: 20, text: Make your own arrows and bolts in any forest.}
  lore: {name: Spell lore, effect: lore, ranks: [1, 2, 4], fee: 40, text: 'Spells that harm, stun or heal come out stronger.'}

forage:
  plain:
    - {number: 13, item: healing_herb, craft: herb_lore}
    - {number: 15, coins: 3}
    - {number: 17, item: saffron, craft: herb_lore, rank: 2}
  farmland:
    - {number: 12, item: pin}
    - {number: 14, item: wire}
    - {number: 16, item: healing_herb, craft: herb_lore}
    - {number: 18, coins: 8}
  forest:
    - {number: 11, item: mushroom}
    - {number: 13, item: healing_herb, craft: herb_lore}
    - {number: 16, item: bitterroot, craft: herb_lore}
    - {number: 19, item: truffle, craft: herb_lore, rank: 2}
  hills:
    - {number: 10, item: stones}
    - {number: 14, item: iron_ore}
    - {number: 16, item: healing_herb, craft: herb_lore}
    - {number: 20, item: silver_ore}
  marsh:
    - {number: 12, item: healing_herb, craft: herb_lore}
    - {number: 14, item: bitterroot, craft: herb_lore}
    - {number: 19, item: amber}
    - {number: 22, item: mag_potion, craft: herb_lore, rank: 3}
  waste:
    - {number: 12, item: stones}
    - {number: 15, coins: 6}
    - {number: 18, item: sword, broken: true}
    - {number: 22, item: gem}
  snow:
    - {number: 15, item: scruffy_pelt}
    - {number: 18, item: frost_flower, craft: herb_lore, rank: 2}
  peak:
    - {number: 14, item: plumes}
    - {number: 18, item: silver_ore}
    - {number: 22, item: gem}
  lake:
    - {number: 12, item: fish}
    - {number: 21, item: pearl}
  river:
    - {number: 10, item: stones}
    - {number: 13, item: fish}
    - {number: 18, coins: 10}
  sea:
    - {number: 12, item: fish}
    - {number: 15, item: crab_shell}
    - {number: 19, item: amber}
    - {number: 22, item: pearl}
