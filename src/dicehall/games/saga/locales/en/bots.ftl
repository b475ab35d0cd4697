player-easy-bot = A bot apprentice (easy)
player-hard-bot = A bot veteran (hard)
