# Model-made translation.

player-easy-bot = Бот-ученик (лёгкий)
player-hard-bot = Бот-ветеран (сильный)
