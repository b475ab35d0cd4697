# Model-made translation.

roll-magic = на заклинание
roll-bout = на схватку
roll-talisman = за Талисман
roll-golem = на стойкость Голема
roll-fountain = на ману из Фонтана
roll-ring = на ману от Кольца
roll-curse = на ману, которую отнимет Проклятие
roll-monster = на то, настоящий ли монстр
roll-pitfall = на падение в яму
roll-elixir = на Жизнь от Эликсира
roll-orb = на урон от Сферы
