# Model-made translation.

odds-bout = Útočník vyhraje { $wins } střetů, remizuje { $ties } a prohraje { $loses }.
    .row =
        útočník ztratí { $attacker } { $attacker ->
            [one] život
            [few] životy
           *[other] životů
        } a obránce { $defender }
odds-spell =
    Stojí { $cost } { $cost ->
        [one] bod
        [few] body
       *[other] bodů
    } moci a má dosah { $range }. Šance, že hod na Magii uspěje, je { $chance }.
    .works = povede se
    .resisted = oběť odolá
    .fails = hod na Magii selže
    .losses = Oběť ztratí:
    .row =
        { $life } { $life ->
            [one] život
            [few] životy
           *[other] životů
        }
odds-one-beast = Bestie je jen jedna
odds-unknown-thing = `{ $word }` není předmět ani bytost, která by tu mohla stát, a číslo se píše jako `life=8`
odds-creature-alone = `{ $word }`: uveďte jednu bytost a nedávejte jí předměty
odds-two-runes = `{ $word }`: napište runu akce a runu cíle, například `attack fire`. Doplněk šance nemění
odds-no-action = `{ $word }` není runa akce
odds-no-target = `{ $word }` není runa cíle
odds-forbidden = `{ $word }` je zakázaná dvojice run
odds-no-aim = toto kouzlo na tuto oběť seslat nelze. Některá potřebují mága, bytost, nebo předmět v rukou sesilatele či oběti
stake-works = povede se
stake-fails = selže
stake-hurt = { $piece } utrpí zranění
stake-falls = { $piece } padne
stake-won = vyhrajete souboj
stake-lost = prohrajete souboj
caveat-unanswered = Pokud nepřijde odpověď nebo věci nezmění dřívější akce
caveat-real = Je-li to vyvolané skutečné
caveat-trap = Šance neznámé: co past dělá, je tajné
caveat-face-down = Šance neznámé: žetony leží lícem dolů
