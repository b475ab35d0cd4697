## Someone's own bot, named on the command line

own-bot-form = write your own bot as `module:Class`, such as `mybot:MyBot` for the file mybot.py, not `{ $bot }`
own-bot-no-module = there is no module `{ $module }` in { $folder } or among the installed packages
own-bot-no-class = the module `{ $module }` has no bot `{ $word }`
own-bot-not-a-bot = `{ $bot }` is not a subclass of `dicehall.bots.Bot`
own-bot-failed = the bot `{ $bot }` failed: { $cause }
own-bot-failed-at = the bot `{ $bot }` failed in { $file }, line { $line }: { $cause }
own-bot-illegal = the bot `{ $bot }` answered `{ $answer }`, which is not one of the moves that it was given
