## The front page

play-with-friends = Graj ze znajomymi
    .count = Ilu znajomych dołączy?
run-as-gm = Poprowadź jako mistrz gry
    .count = Dla ilu graczy?
no-table-for-friends = ta gra nie ma stołu dla tylu znajomych
tables-all = Wszystkie stoły ({ $count })
tables-also-awaited = Też na ciebie czekają:
tables-running = Trwające gry
tables-put-away = Odłożone
    .hint = Na stronie głównej pojawią się tylko wtedy, gdy będzie w nich coś nowego do zrobienia.
table-put-away = Odłóż
    .undo = Przywróć na stronę główną

## At the table

remark-left = { $name } odchodzi od stołu.
ask-follow = Trwa rewanż.
    .go = Oglądaj
ask-empty = Gra czeka na miejsce, którego nikt nie zajął: { $seat }.
    .host = Gospodarz może je oddać botowi.
    .bot = Niech na razie gra bot
ask-remind = Czekamy na ruch: { $names } (brak połączenia).
remind = Przypomnij o ruchu
    .text = { $names }: czas na ruch w grze { $game }!
    .copied = Skopiowano. Wklej na czacie

## The invitation

link-share = Udostępnij
    .text = Zagrajmy razem: { $game }!
