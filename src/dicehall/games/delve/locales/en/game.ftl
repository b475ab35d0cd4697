game = Three Lives
    .tagline = A dungeon, a few friends and one die. Find the treasure and get out alive.
    .facts = Co-operative · 1 to 3 heroes · about 15 minutes
    .setup = Choose a dungeon and heroes

## Classes and looks

class-brute = Brute
    .text = Stands in front, hits hard and takes the blows.
class-rogue = Rogue
    .text = Spots the trap, picks the lock and shoots from behind.
class-sage = Sage
    .text = Has a few spells, and each is sure to work.
calling = { $look } · { $class }

look-barbarian = Barbarian
    .gear = A great sword and a bearskin
look-knight = Knight
    .gear = A longsword and plate
look-dwarf = Dwarf
    .gear = An axe and mail
look-orc = Orc
    .gear = A cleaver and boiled leather
look-trickster = Trickster
    .gear = A dagger and deep pockets
look-archer = Archer
    .gear = A hunting knife and a green hood
look-ninja = Ninja
    .gear = A short blade and soft shoes
look-bard = Bard
    .gear = A rapier and a lute
look-warlock = Warlock
    .gear = A black staff and a chained book
look-wizard = Wizard
    .gear = A staff, a spellbook and the hat
look-priest = Priest
    .gear = A holy symbol and white robes
look-druid = Druid
    .gear = A living staff and a cloak of moss

follower-of =
    { $kind ->
        [soldier] { $hero }’s soldier
        [pet] { $hero }’s pet
       *[minion] { $hero }’s minion
    }

## Skills

skill-level =
    { $level ->
        [1] { $skill }
       *[other] { $skill } { $level }
    }
skill-endurance = Endurance
    .effect = One more life for each level.
skill-fencing = Fencing
    .effect = +1 to combat rolls.
skill-grace = Grace
    .effect = +1 to agility, for fleeing and obstacles.
skill-berserker = Berserker
    .effect = When a monster takes one of your lives, it loses one too.
skill-bodyguard = Bodyguard
    .effect = You may lose a life in place of a hero beside you.
skill-bloodthirst = Bloodthirst
    .effect = Each kill restores a life. Cursed: you cannot heal or be healed.
skill-nobility = Nobility
    .effect = +1 to charisma, for talking.
skill-leadership = Leadership
    .effect = A soldier for each level, who can lead or fight and has one life.
skill-paladin = Paladin
    .effect = Your kill restores a life to a friend, once for each level.
skill-lockpicking = Lockpicking
    .effect = Opens any lock, with no roll.
skill-stealth = Stealth
    .effect = When you lead, roll 4+ to go unnoticed: then creep back, or strike at +1.
skill-archery = Archery
    .effect = A free shot before another hero, or your pet, fights.
skill-tracking = Tracking
    .effect = You learn which monsters wait in the next rooms.
skill-keen_eye = Keen eye
    .effect = +1 to perception, for traps and secrets.
skill-acrobatics = Acrobatics
    .effect = +1 to agility, for fleeing and obstacles.
skill-cunning = Cunning
    .effect = +1 to charisma, for talking.
skill-pet = Pet
    .effect = An animal that can lead or fight, and has one life.
skill-vampirism = Vampirism
    .effect = Each kill restores a life. Cursed: you cannot heal or be healed.
skill-medicine = Medicine
    .effect = Restore a life to another hero, once for each level.
skill-healer = Healer
    .effect = Restore a life to another hero, once for each level.
skill-destruction = Destruction
    .effect = Win a combat roll or burst a lock, once for each level.
skill-invisibility = Invisibility
    .effect = Leave a fight by any open way, alone, once for each level.
skill-minions = Minions
    .effect = A minion for each level, who can lead or fight and has one life.
skill-foresight = Foresight
    .effect = See into a neighbouring room, twice for each level.
skill-teleportation = Teleportation
    .effect = Carry the group over a room, an obstacle or out of a fight, once for each level.
skill-hypnosis = Hypnosis
    .effect = Win someone over with no roll, once for each level.
skill-soulcatcher = Soulcatcher
    .effect = Each kill restores a life or a spent charge. Cursed: you cannot heal or be healed.

## Things. `inline` is how one is named inside a sentence.

thing-potion = Potion
    .inline =
        { $count ->
            [one] a potion
           *[other] { $count } potions
        }
    .effect = Restores one life to a hero in the same room.
thing-elixir = Elixir of wisdom
    .inline =
        { $count ->
            [one] an elixir of wisdom
           *[other] { $count } elixirs of wisdom
        }
    .effect = Whoever drinks it learns one more skill.
thing-boon = Boon
    .inline =
        { $count ->
            [one] a new skill
           *[other] { $count } new skills
        }
thing-key = The { PHRASE($name) } key
    .inline = the { PHRASE($name) } key
    .effect = Opens every { PHRASE($name) } lock.
thing-charm =
    { $name ->
        [combat] Charm of combat
        [agility] Charm of agility
        [perception] Charm of perception
       *[charisma] Charm of charisma
    }
    .inline =
        { $name ->
            [combat] a charm of combat
            [agility] a charm of agility
            [perception] a charm of perception
           *[charisma] a charm of charisma
        }
    .effect =
        { $name ->
            [combat] +1 to its carrier’s combat rolls.
            [agility] +1 to its carrier’s agility, for fleeing and obstacles.
            [perception] +1 to its carrier’s perception, for traps and secrets.
           *[charisma] +1 to its carrier’s charisma, for talking.
        }
thing-treasure = Treasure
    .effect = What you came for. Get outside to win.
thing-peace = Peace
    .inline = peace
thing-heal = Healing
    .inline =
        { $count ->
            [one] a life restored
           *[other] { $count } lives restored
        }

## What a dungeon leaves unnamed

the-named = the { $name }
outside = Outside
    .text = Daylight, and nothing that wants to eat you.
trap = Trap
obstacle = Obstacle
chest = Chest
    .holds = In the chest: { $thing }
cache = Hidden cache
    .holds = In the hidden cache: { $thing }
stranger = A stranger
    .inline = a stranger
treasure = Treasure
    .relic = The relic
    .cursed = The cursed thing
    .captive = The captive
    .trophy = The trophy
    .hoard = The hoard
wanderer = Wanderer
    .goblin = Prowling goblin
    .ogre = Wandering ogre
    .wolf = Hungry wolf
    .boar = Stray boar
    .toad = Bloated toad
    .crocodile = Roving crocodile
    .guard = Night watchman
    .ghost = Restless ghost
compass = Direction
    .north = north
    .north-east = north-east
    .east = east
    .south-east = south-east
    .south = south
    .south-west = south-west
    .west = west
    .north-west = north-west
setting = Setting
    .any = Surprise me
    .dungeon = Dungeon
    .forest = Forest
    .swamp = Swamp
    .castle = Castle
danger = Danger
    .gentle = Gentle
    .fair = Fair
    .hard = Hard
    .deadly = Deadly

## Setting up

builder-where = Where to?
builder-who = Who goes?
    .hint = One to three heroes, with { $picks } picks each. Play them all yourself, or let bots come along. The written dungeons fit themselves to your party.
builder-hero = Hero { $number }
builder-name = Name
builder-class = Class
builder-look = Look
builder-veteran = A survivor
    .text = Comes back rested, with every skill and find.
builder-generate = Somewhere new
    .text = A dungeon made on the spot, to fit your party.
    .size = Rooms
    .setting = Setting
    .danger = Danger
    .seed = Dungeon number
    .any = Any
builder-file = Your own dungeon
    .text = Play a dungeon file that you or a friend wrote.
    .choose = Dungeon file, in YAML or JSON
builder-house-rule = House rule
once-a-room = Once a room.
    .text = Bloodthirst, Vampirism and Soulcatcher restore at most once on each visit to a room. Without it, some heroes win every small fight for nothing.
dungeon-facts = { $danger } · { $rooms } rooms
player = Played by
    .you = You
    .friend = A friend
    .bot = A bot
    .nobody = Stays home
picks-left =
    { $count ->
        [0] All picked. Untick one to change it.
        [one] 1 pick left
       *[other] { $count } picks left
    }
