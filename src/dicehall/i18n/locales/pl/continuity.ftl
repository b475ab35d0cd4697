onward = Graj dalej tą drużyną
    .about = Wszyscy przechodzą do nowego stołu, każdy na swoje miejsce. Ten stół zostaje bez zmian.
    .again = Drużyna już raz stąd wyruszyła. Tamten stół też zostaje, a wszyscy dostaną wezwanie do nowego.
    .go = W drogę
ask-onward = Drużyna wyruszyła na nową kampanię.
    .go = Dołącz
back-to-table = Wróć do stołu
download-character = Pobierz postać: { $name }
bring-character = Przyprowadź postać
    .about = Wybierz plik pobrany przy innym stole, w tej lub innej sali. Postać przybywa wypoczęta, z całym dobytkiem.
    .consent = { $gm ->
        [yes] Mistrz gry
       *[no] Gospodarz
    } zdecyduje, czy ją przyjąć.
    .file = Plik postaci
    .go = Przyprowadź
ask-arrival = { $name } przyprowadza postać: { $character }.
    .details = Co ze sobą ma
    .waiting = { $character }, czeka na zgodę { $gm ->
        [yes] mistrza gry
       *[no] gospodarza
    }.
arrival-too-big = plik postaci może mieć, nie licząc obrazków, najwyżej { $limit } KB
gm-brings-nobody = postać przyprowadza się z miejsca gracza; najpierw je otwórz
remark-turned_away = Postać, którą przyprowadza { $name }, nie została przyjęta.
arrival-lacks-pictures = ta postać ma obrazek, którego brak w pliku; wybierz cały pobrany plik zip
character-is-no-content = ten plik to postać; najpierw otwórz stół i przyprowadź ją z listy osób
