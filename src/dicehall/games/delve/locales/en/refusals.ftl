## Setting up

bad-build = a build is a class and its picks, such as `brute:endurance=2,fencing`, not `{ $word }`
unknown-class = there is no class `{ $word }`
unknown-skill = there is no skill `{ $word }`
unknown-look = this class has no look `{ $word }`
unknown-dungeon = there is no built-in dungeon `{ $word }`
skill-of-another-class = `{ $word }` is a { LABEL($owner, of: "class") }’s skill, which a { LABEL($hero_class, of: "class") } cannot pick
skill-levels =
    { $limit ->
        [one] `{ $word }` has only one level
       *[other] `{ $word }` has levels 1 to { $limit }
    }
wrong-picks = a hero starts with exactly { $limit } picks, one for each level, but the { LABEL($hero_class, of: "class") } has { $picks }
cannot-start-with = only a survivor starts with things, and only with potions, elixirs and charms
party-size = a party has 1 to { $limit } heroes
seats-and-heroes = each of the { $seats } seats needs a hero, and each hero one of those seats
content-or-generate = give `content` or `generate`, not both
play-a-hero = play at least one hero yourself
only-leader-gives-up = only the party’s leader can give up

## A dungeon file

unknown-room = room `{ $word }` does not exist
bad-room-id = a room’s id has 1 to 80 characters and does not start with @, so `{ $word }` will not do
unknown-find = `{ $word }` is not something that can be found here
bad-find = write a find as `potion`, `elixir`, `boon`, `{"{"}key: NAME{"}"}` or `{"{"}charm: combat{"}"}`
bad-passage = write a passage as `[one, other]`, or as `{"{"}between: [one, other], lock: NAME{"}"}`
passage-to-itself = this passage joins `{ $word }` to itself; name two different rooms
falls-to-itself = `{ $word }` cannot fall into itself; name another room, or leave out `falls_to`
spot-taken = room `{ $word }` is already at this spot; move one of them
no-treasure = no room has the treasure; add `treasure: {"{"}kind: hoard, name: Old silver{"}"}` to one
second-treasure = the treasure is already in `{ $word }`; keep one, and make the other a find
treasure-cut-off = nothing leads from `{ $entrance }` to the treasure in `{ $word }`; add a passage
room-cut-off = nothing leads from `{ $entrance }` to `{ $word }`; add a passage
no-way-out = heroes can fall into `{ $word }`, but nothing leads from there back to `{ $entrance }`; add a passage
not-a-lock = a lock has the name of its key, such as `iron`, not `{ $word }`; for no lock, leave `lock` out
treasure-needs-luck = some parties cannot get the treasure: it takes a secret passage, a fall, a skill, a roll above 6, or a key that is hidden, must be talked for, or lies behind its own lock
idle-key = no lock is called `{ $word }`, so this key opens nothing
keyless-lock = there is no key `{ $word }` anywhere, so only a skill can open this lock
