# Model-made translation.

player-easy-bot = Bot uczeń (łatwy)
player-hard-bot = Bot weteran (trudny)
