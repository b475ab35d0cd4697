format: dicehall/dungeon/1
title: The Beast of Thornwood
text: Something has been taking sheep, then cattle, and last week the tax collector's horse. The reeve will pay for its tooth, and asks no questions about the rest.
ending: The fang hangs over the inn's hearth, and grows an inch each time the tale is told.
setting: forest
danger: fair
made_for: {heroes: 3}
entrance: stile
town:
  - name: The old poacher
    art: stranger
    text: He knows every snare in the wood, having set most of them.
    difficulty: 5
    gives: [{charm: perception}]
  - name: The herb seller
    art: merchant
    text: Credit is for people who are likely to come back. Convince her.
    difficulty: 4
    gives: [potion]
rooms:
  stile:
    name: Broken stile
    text: The top bar has been bitten through. Smoke rises to the west; to the east, the birds have stopped.
    at: [0, 0]
    props: [signpost, flowers]
  camp:
    name: Outlaws' camp
    text: Their fire is too big, and nobody sits with their back to the trees.
    hint: Woodsmoke, and frightened men talking.
    at: [-1, -1]
    props: [campfire, log]
    monsters: [{name: Outlaw, art: bandit, strength: 4, count: 3}]
    parley:
      text: They have not slept for a week, and would dearly like the beast to be your problem.
      difficulty: 5
      gives: [peace, {key: rusty}]
    finds: [potion]
  webs:
    name: Grey hollow
    text: Mist hangs between the branches. It is oddly straight for mist.
    hint: Sticky threads drift across the path.
    at: [1, -1]
    props: [dead-tree, bones]
    trap: {name: Curtain of web, difficulty: 4, effect: snare}
    monsters: [{name: Wood spider, strength: 4, count: 2}]
    cache: {difficulty: 4, finds: [potion]}
  oak:
    name: The gallows oak
    text: Four paths meet under it. The crows look at you as one reads a menu.
    hint: Crows, at a crossroads.
    at: [0, -2]
    props: [stump, bones]
    monsters: [{name: Carrion crow, strength: 3, count: 4}]
    finds: [potion]
  lodge:
    name: Huntsman's lodge
    text: The door has been torn off from the inside. His boots are still by the bed, split at the seams.
    hint: An empty hut. Its owner set traps, and kept a strongbox.
    at: [-2, -1]
    props: [hut, rack]
    trap: {name: Wolf trap, difficulty: 4, effect: wound}
    chest: {lock: rusty, finds: [{charm: combat}, potion]}
  ring:
    name: Fairy ring
    text: It is a summer evening here, and seems always to have been.
    hint: "Far-off music: the long way round."
    at: [2, -2]
    props: [mushrooms, flowers, mushrooms]
    parley:
      name: The lady in green
      art: spirit
      text: She will trade a gift for a compliment that she has not heard before.
      difficulty: 4
      gives: [boon, heal]
  ravine:
    name: Fallen pine
    text: One mossy trunk spans the ravine. Far below, something is rooting about and grunting.
    hint: The ground falls away. Mind your footing.
    at: [1, -3]
    props: [log, rock]
    obstacle: {name: Mossy trunk, difficulty: 4, falls_to: wallow}
  wallow:
    name: Boar wallow
    text: Mud to the knee, churned by a tenant who does not take lodgers.
    hint: Grunting, and a glint of glass in the mud.
    at: [1, -2]
    props: [puddle, bush]
    monsters: [{name: Old boar, strength: 5, lives: 2}]
    finds: [potion]
  stones:
    name: Howling stones
    text: Claw marks climb the standing stones, higher every month.
    hint: Howling, on a path that bends north.
    at: [-1, -3]
    props: [menhir, menhir]
    monsters: [{name: Grey wolf, strength: 4, count: 4}]
  den:
    name: The den
    text: Wool, horseshoes and a scrap of a huntsman's green coat. The heap at the back stands up.
    hint: Huge tracks go in, and slow breathing comes out.
    at: [0, -4]
    props: [bones, rock]
    monsters:
      - {name: The Beast, art: bear, strength: 6, lives: 3, unique: true}
      - {name: Grey wolf, strength: 4, count: 4}
    treasure: {kind: trophy, name: The Beast's fang}
  larder:
    name: Bears' larder
    text: A pedlar's pack hangs in a tree, out of reach. The family underneath has been waiting for it to ripen.
    hint: A dead end, with heavy snoring and a scent of elixir.
    at: [1, 0]
    props: [stump, bones]
    monsters: [{name: Brown bear, strength: 5, lives: 3, count: 2}]
    finds: [elixir, potion]
  thorns:
    name: Thorn tunnel
    text: The straight road to the den. The trees on either side have stepped in to see who would be so bold.
    hint: The shortest way. Timber groans, with no wind.
    at: [0, -3]
    props: [dead-tree, bush]
    monsters: [{name: Walking oak, art: treant, strength: 5, lives: 3, count: 2}]
  roost:
    name: Blighted orchard
    text: Every tree is heavy with black fruit. At the snap of a twig, the fruit unfolds its wings.
    hint: A dead end, where the branches squeak.
    at: [-2, 0]
    props: [dead-tree, dead-tree]
    monsters: [{name: Cave bat, strength: 5, count: 6}]
    finds: [potion]
passages:
  - [stile, larder]
  - [stile, camp]
  - [stile, webs]
  - [camp, roost]
  - [camp, lodge]
  - [camp, oak]
  - [webs, ring]
  - [oak, thorns]
  - [oak, stones]
  - [oak, wallow]
  - [webs, oak]
  - [ring, ravine]
  - [ravine, den]
  - [stones, den]
  - {between: [lodge, stones], secret: 4}
  - [thorns, den]
