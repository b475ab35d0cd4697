format: dicehall/character/1
name: Wrzósek
race: sylvan
profession: hunter
experience: 3200
attributes: {strength: 5, dexterity: 15, mobility: 12, perception: 10, life: 27, mags: 9, body: 1}
points: [2]
raised: [dexterity, dexterity, life]
coins: 1250
spells: [soothe]
crafts: {fletching: 1, skinning: 2}
worn:
  - moth_bow
  - {item: leather, grade: fine}
bag:
  - {item: moths, count: 14}
  - {item: fire_wand, charge: 12}
  - rope
almanac:
  items:
    moth_bow: {name: Moth bow, art: bow, kind: weapon, strength: 5, ammo: moths, price: 200}
    moths: {name: Moths, art: arrows, kind: ammo, bundle: 10, price: 4}
