# Model-made translation.

own-bot-form = własnego bota podaj jako `module:Class`, na przykład `mybot:MyBot` dla pliku mybot.py, a nie `{ $bot }`
own-bot-no-module = nie ma modułu `{ $module }` ani w { $folder }, ani wśród zainstalowanych pakietów
own-bot-no-class = w module `{ $module }` nie ma bota `{ $word }`
own-bot-not-a-bot = `{ $bot }` nie jest podklasą `dicehall.bots.Bot`
own-bot-failed = błąd bota `{ $bot }`: { $cause }
own-bot-failed-at = błąd bota `{ $bot }` w pliku { $file }, w wierszu { $line }: { $cause }
own-bot-illegal = bot `{ $bot }` odpowiedział `{ $answer }`, a takiego ruchu nie miał do wyboru
