# Model-made translation.

own-bot-form = vlastního bota zapište jako `module:Class`, například `mybot:MyBot` pro soubor mybot.py, ne `{ $bot }`
own-bot-no-module = modul `{ $module }` není ve složce { $folder } ani mezi nainstalovanými balíčky
own-bot-no-class = v modulu `{ $module }` není bot `{ $word }`
own-bot-not-a-bot = `{ $bot }` není podtřída `dicehall.bots.Bot`
own-bot-failed = bot `{ $bot }` selhal: { $cause }
own-bot-failed-at = bot `{ $bot }` selhal v souboru { $file } na řádku { $line }: { $cause }
own-bot-illegal = bot `{ $bot }` odpověděl `{ $answer }`, což není žádný z nabídnutých tahů
