## Problems as the editor's screen tells them, and the buttons that mend them

on-screen-book-on-water = místo `{ $word }` stojí ve vodě; přesuňte ho, nebo tam namalujte souš či cestu
on-screen-book-cell-taken = místa `{ $word }` a `{ $other }` jsou na stejném poli; jedno přesuňte
on-screen-book-site-cut-off = z místa `{ $other }` se žádná družina nedostane na místo `{ $word }`; namalujte cestu přes vodu nebo štíty
on-screen-book-no-rooms = do místa `{ $word }` se vchází, ale nemá žádné místnosti
on-screen-book-rooms-in-the-open = místo `{ $word }` má místnosti, ale tento druh místa je mít nemůže
on-screen-book-never-offered = úkol `{ $word }` nic nespouští; ať ho nabídne některé téma
on-screen-book-offer-unreached = úkol `{ $word }` nemůže nikdy začít, protože se žádná družina nedostane k tomu, co ho nabízí; zkontrolujte podmínky tématu, postavy a místa
on-screen-book-no-leads = úkol `{ $word }` potřebuje kroky, které hráčům řeknou, co dál; poslední ho ukončí
on-screen-book-no-experience = úkol `{ $word }` musí dávat nějaké zkušenosti; obvykle 150 až 800
on-screen-book-idle-encounter = na střetnutí `{ $word }` nikdo nenarazí; zvolte ho u místa či místnosti, nebo ho spusťte jako účinek
on-screen-book-flag-never-set = tady se žádá příznak `{ $word }`, ale žádný účinek ho nenastavuje
on-screen-book-takes-unheld = tady se odebírá `{ $word }`, ale mohla by to udělat i družina, která tuto věc nemá; přidejte podmínku, že ji družina má
on-screen-book-not-a-mount = tvor `{ $word }` nikoho neveze; zvolte takového, na kterém se dá jezdit
fix-book =
    .land = Namalovat pod ním souš
    .room = Přidat místnost
    .place = Udělat z něj místo s místnostmi
    .door = Přidat dveře: { $name }
    .no-door = Odebrat dveře
    .experience = Ať dává { $count }
    .lead = Přidat krok
    .offer = Začít s ním hru
    .no-encounter = Odebrat střetnutí
    .master = Povýšit na mistra
