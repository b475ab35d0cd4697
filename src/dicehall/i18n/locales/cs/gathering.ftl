## The front page

play-with-friends = Hrát s přáteli
    .count = Kolik přátel se přidá?
run-as-gm = Vést hru jako Pán jeskyně
    .count = Pro kolik hráčů?
no-table-for-friends = pro tolik přátel tato hra stůl nemá
tables-all = Všechny stoly ({ $count })
tables-also-awaited = Také na vás čekají:
tables-running = Rozehrané hry
tables-put-away = Odložené
    .hint = Na úvodní stránce se ukážou, jen když po vás budou chtít něco nového.
table-put-away = Odložit
    .undo = Vrátit na úvodní stránku

## At the table

remark-left = { $name } odchází od stolu.
ask-follow = Hraje se odveta.
    .go = Dívat se
ask-empty = Hra čeká na místo, které nikdo neobsadil: { $seat }.
    .host = Hostitel ho může svěřit botovi.
    .bot = Ať zatím hraje bot
ask-remind = Na tahu, ale bez připojení: { $names }.
remind = Připomenout tah
    .text = { $names }: čeká se na váš tah ve hře { $game }!
    .copied = Zkopírováno. Vložte to do chatu

## The invitation

link-share = Sdílet
    .text = Pojďte si se mnou zahrát: { $game }!
