# What a die is for, as in “Roll a d6 …”

roll-magic = to cast the spell
roll-bout = for the fight
roll-talisman = for the talisman
roll-golem = for whether the golem stands
roll-fountain = for the fountain’s power
roll-ring = for the ring’s power
roll-curse = for the power that the curse takes
roll-monster = for whether the monster is real
roll-pitfall = for the fall into the pit
roll-elixir = for the life that the elixir restores
roll-orb = for the orb’s harm
