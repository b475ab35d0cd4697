# Model-made translation.

own-bot-form = своего бота указывайте как `module:Class`, например `mybot:MyBot` для файла mybot.py, а не `{ $bot }`
own-bot-no-module = модуля `{ $module }` нет ни в папке { $folder }, ни среди установленных пакетов
own-bot-no-class = в модуле `{ $module }` нет бота `{ $word }`
own-bot-not-a-bot = `{ $bot }` — не подкласс `dicehall.bots.Bot`
own-bot-failed = сбой бота `{ $bot }`: { $cause }
own-bot-failed-at = сбой бота `{ $bot }` в файле { $file }, строка { $line }: { $cause }
own-bot-illegal = бот `{ $bot }` ответил `{ $answer }`, но такого хода ему не предлагали
