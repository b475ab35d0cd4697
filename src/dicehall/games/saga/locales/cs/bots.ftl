# Model-made translation.

player-easy-bot = Bot učedník (lehký)
player-hard-bot = Bot veterán (těžký)
