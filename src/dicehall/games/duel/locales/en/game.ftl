game = The Library of Samhelin
    .tagline = Two wizards settle a point of theory with runes, fireballs and whatever lurks between the shelves.
    .facts = A duel · a friend or a bot · 10 to 30 minutes
    .setup = Choose an opponent and a board

about = { $name }: { $about }
field = { $room } { $number }

## Sides and pieces

side-0 = Scleroticus
    .about = The blue side, with Odo and Linnet. He has always been right, as far as he recalls.
side-1 = Rapthus
    .about = The crimson side, with Vesper and Grub. He would rather win than be right.
side-2 = the Beast

piece-mage-0 = Scleroticus
piece-mage-1 = Odo
piece-mage-2 = Linnet
piece-mage-3 = Rapthus
piece-mage-4 = Vesper
piece-mage-5 = Grub
piece-monster = the monster
    .title = Monster
    .about = A monster of Life 6
    .traits = It is gone as soon as it loses a fight or takes a wound.
piece-dragon = the Dragon
    .title = Dragon
    .about = A Dragon of Life 9, which breathes fire for free,
    .traits = It moves two fields and still acts, but a door counts as two. One lost fight or wound ends it.
piece-demon = the Demon
    .title = Demon
    .about = A Demon of Life 7, which passes walls and has two free spells,
    .traits = It passes through walls of every kind. One lost fight or wound ends it.
piece-golem = the Golem
    .title = Golem
    .about = A Golem of Life 8, slow but hard to destroy,
    .traits = It moves one field and still acts. A lost fight or a wound ends it only on a roll of 5 or 6.
piece-wraith = the Wraith
    .title = Wraith
    .about = A swift Wraith of Life 6
    .traits = It moves two fields and still acts. One lost fight or wound ends it.
piece-beast = the Beast
    .title = Beast
    .traits = After both sides have played, it makes for whoever is nearest, fights all on its field, and casts a spell. It dispels half the spells aimed at it. Whoever takes its last Life wins.

## Runes

family-action = action
family-target = target
family-overlay = overlay
a-rune = the { $rune } rune
some-rune = a rune
a-random-rune = a rune at random

rune-defence = Defence
    .about = Cancels one harm of the kind that its target rune names.
rune-attack = Attack
    .about = Hurts an enemy, in the way that its target rune names.
rune-transfer = Transfer
    .about = Draws something from a victim to the caster.
rune-summon = Summon
    .about = Calls something into the library.
rune-heal = Heal
    .about = Restores 1 Life.
rune-illusion = Illusion
    .about = Makes a likeness that lasts until it meets an enemy.
rune-hold = Hold
    .about = Keeps something as it is for a turn, or cancels a Transfer.
rune-life = Life
    .about = One point of Life.
rune-fire = Fire
    .about = A fireball, with a range of 3.
rune-rune = Rune
    .about = A mage’s runes, with a range of 2.
rune-mage = Mage
    .about = Another mage, with a range of 5. It costs 1 power.
rune-item = Item
    .about = A thing found in the library, with a range of 4.
rune-monster = Monster
    .about = A monster of Life 6.
rune-wall = Wall
    .about = A barrier that fills a field. It costs 1 power.
rune-dragon = Dragon
    .about = Serves as a Monster rune, and summons a Dragon.
rune-demon = Demon
    .about = Serves as a Monster rune, and summons a Demon.
rune-golem = Golem
    .about = Serves as a Monster rune, and summons a Golem.
rune-wraith = Wraith
    .about = Serves as a Monster rune, and summons a Wraith.
rune-suspend = Suspend
    .about = Pay and roll now, in secret. Release the spell later for free, even in your rival’s turn.
rune-trap = Trap
    .about = Leaves the spell on this field, in secret, for the first enemy who enters.
rune-interrupt = Interrupt
    .about = Lets you cast the spell on your own field in your rival’s turn, before their actions resolve.
rune-reflect = Reflect
    .about = Turns a spell aimed at this field back on its caster. The other two runes do nothing.
rune-reach = Reach
    .about = Adds one field of range for each extra power.

## Spells

spell = { $action } { $target }
with-suspend = Suspended { $spell }
with-trap = { $spell } as a Trap
with-interrupt = Interrupting { $spell }
with-reflect = Reflecting { $spell }
with-reach = { $spell } with Reach
veiled-suspend = a suspended spell
veiled-trap = a trap
someones-spell = { $caster }’s { $spell }
spell-forbidden = These two runes will not join: the pair is forbidden.
misfit-trap = This spell takes no victim, so it cannot be a trap.
misfit-interrupt = Interrupt has range 0, so there would be nobody to pull.
misfit-reach = This spell touches only its caster, so Reach adds nothing.

effect-defence-fire = A ward that cancels the next fireball on one friend.
effect-defence-rune = A ward that cancels the next Attack Rune or Hold Rune on one friend.
effect-defence-mage = A ward that cancels the next bout lost to a mage, or hostile Mage spell, on one friend.
effect-defence-item = A ward that cancels the next Orb, Spear, Powder or hostile Item spell on one friend.
effect-defence-monster = A ward that cancels the next bout that one friend loses to a monster or the Beast.
effect-attack-fire = A fireball. All on the field but the caster lose 1 Life.
effect-attack-rune = The victim loses 1 Life and a random rune.
effect-attack-mage = A bout against a mage from afar, with no harm if the caster loses.
effect-attack-item = Uses a carried Orb, Powder, Spear or Sword from afar.
effect-transfer-life = Takes 1 Life from the victim, for the caster.
effect-transfer-fire = The victim’s next fireball lands on the caster’s field instead, and spares the caster.
effect-transfer-rune = Takes a random rune from the victim.
effect-transfer-mage = Pulls another mage, friend or foe, to the caster’s field.
effect-transfer-item = Takes an item of your choice from the victim.
effect-transfer-monster = Pulls a monster here and makes it yours, for 1 power a turn. The Beast is only pulled.
effect-transfer-wall = Moves a neighbouring Wall to this field, and makes it yours.
effect-summon-life = The caster gains 1 Life, up to one more than at the start.
effect-summon-fire = A fireball on the caster’s own field. All there but the caster lose 1 Life.
effect-summon-monster = { $monster } serves you for 1 power a turn.
effect-summon-wall = Once the field is empty, nothing can cross it. Trying costs 1 Life.
effect-heal-life = Restores 1 Life to the caster or a mage nearby.
effect-heal-mage = Restores 1 Life to another mage.
effect-illusion-fire = A blaze. The first enemy to enter stops, and loses their action.
effect-illusion-monster = A harmless monster that your rival takes for a real one. It costs 1 power a turn.
effect-illusion-wall = A false Wall that your rival takes for a real one. It blocks spells.
effect-hold-life = For a turn, no spell can change the piece’s Life.
effect-hold-rune = For a turn, the victim cannot cast or exchange runes.
effect-hold-mage = For a turn, another mage cannot move or be moved.
effect-hold-item = For a turn, a mage’s items do nothing and cannot change hands.
effect-hold-monster = For a turn, a monster or the Beast cannot move or be moved.
effect-reflect = Turns it back on its caster.
effect-counter = Cancels it.
effect-parry = Cancels one such harm.

lasting =
    { $place ->
        [field] { $spell } in { $field }
        [piece] { $spell } on { $piece }
       *[none] { $spell }
    }
lasts-ward = Cast by { $caster }. It cancels one harm.
lasts-parry = Cast by { $caster }. It cancels one harm this turn.
lasts-hold = Cast by { $caster }. It runs out after a turn.
lasts-lure = The next fireball goes to { $caster }’s field.
lasts-monster = Kept by { $caster }, for 1 power a turn.
lasts-wall = Kept up by { $caster }.
lasts-blaze = It waits for an enemy.
lasts-suspended = Held ready by { $caster }.
lasts-trap = It waits for an enemy.

## Finds

find-talisman = the Talisman
    .title = Talisman
    .about = A hostile spell on its owner fails on a roll of 5 or 6.
find-wand = the Wand
    .title = Wand
    .about = +1 Magic.
find-elixir = the Elixir
    .title = Elixir
    .about = Restores 1 to 3 Life, once. Drinking takes no action.
find-water_of_life = the Water of Life
    .title = Water of Life
    .about = Restores all Life, once. Drinking takes no action.
find-secret_passage = a Secret Passage
    .title = Secret Passage
    .about = From here, a mage can step to any other special field.
find-pitfall = a Pitfall
    .title = Pitfall
    .about = Whoever ends a move here loses 1 to 3 Life.
find-fire_armour = the Fire Armour
    .title = Fire Armour
    .about = No fireball can hurt its wearer.
find-curse = a Curse
    .title = Curse
    .about = The searcher’s side loses 1 to 6 power, once.
find-sword = the Sword
    .title = Sword
    .about = +1 in every bout.
find-orb = the Orb
    .title = Orb
    .about = Takes 1 to 3 Life from an enemy on the same field, once.
find-ring = the Ring
    .title = Ring
    .about = Each turn it may add up to 3 power.
find-source = the Source
    .title = Source
    .about = A mage who starts the turn here draws 1 power.
find-fountain = the Fountain
    .title = Fountain
    .about = A mage who starts the turn here draws 1 to 3 power.
find-spear = the Spear
    .title = Spear
    .about = In a fight the enemy loses 1 Life whatever the dice say, and a monster simply loses.
find-powder = the Powder
    .title = Powder
    .about = When attacked, blind the attacker, refuse the fight and rob them. Once.
find-beast = the Beast’s lair
    .title = Beast’s lair
    .about = The Beast wakes on this field.
