# Model-made translation.

seat-gm = PJ
    .plain = PJ
gm-bar = Nástroje Pána jeskyně
palette = Příkazy
    .hint = Co chcete udělat?
    .do = Provést
rulings = Rozhodování
    .hint = Na zapnuté se hra zeptá vás. Ostatní rozhodne automatický PJ.
    .hand = Předat vše automatickému PJ
    .take = Vzít si vše zpět
    .always = Ať tohle napříště rozhoduje automatický PJ
view-as = Pohled hráče
    .hint = Uvidíte stůl tak jako hráč. Můžete tam za něj i hrát.
    .back = Zpět za zástěnu PJ
    .now = Sedíte na místě „{ $name }“.
book = Kniha a vaše poznámky
notes = Vaše poznámky
    .hint = Číst je můžete jen vy.
    .saved = Uloženo.
everyone = Všichni
tool-narrate = Vyprávět
    .short = Vyprávět
    .hint = Řekněte hráčům, co se děje, nebo odpovězte na to, co některý z nich zkouší.
tool-speak = Mluvit za někoho
    .hint = Řekněte něco hlasem postavy.
tool-whisper = Pošeptat
    .short = Šeptat
    .hint = Prozraďte jednomu hráči tajemství. Nikdo jiný si toho nevšimne.
field-text = Co zazní
field-speaker = Kdo mluví
field-to = Komu
declare = Říct PJ
    .hint = Zkuste něco jiného: „Podplatím stráž“
    .secret = tajně
told-spoken = { $speaker }: „{ $text }“
told-only = Slyší to jen { $names }.
told-declared = { $name } něco zkouší: { $text }
told-typed = { $name } hází vlastní k{ $sides }: { $face }.
gm-deciding = Pán jeskyně se rozhoduje…
own-dice = Házím vlastními kostkami
roll-wanted = Hoďte k{ $sides } { $why }
roll-awaited = { $name } hází kostkou…
roll-for-me = Ať tentokrát hodí síň
roll-for-them = Ať za hráče hodí síň
television = Společná obrazovka
seat-absent = dnes chybí
evening = Ukončit večer
    .hint = Uloží se záloha a každý při příštím otevření stolu uvidí shrnutí.
    .words = Pár vlastních slov do shrnutí, chcete-li
recap = Dosavadní příběh: { $number }. večer
    .button = Minule…
    .go = Hrát dál
remark-evening = { $name } končí dnešní večer. Záloha je uložena.
one-gm = stůl má jen jednoho Pána jeskyně
no-spare-seat = místo navíc vyžaduje Pána jeskyně a hru, do které se dá přidat později
no-gm-here = tento stůl nemá Pána jeskyně
only-gm = to může jen Pán jeskyně
gm-has-no-stand-in = místo Pána jeskyně se předává v nabídce „Rozhodování“
answer-first = nejdřív odpovězte na otázku, která čeká
die-awaited = nejdřív se musí hodit kostkou
not-your-roll = touto kostkou hází někdo jiný
out-of-range = `{ $field }` musí být od { $least } do { $most }, ne { $word }
no-text = nejdřív něco napište
text-too-long =
    je to delší než { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
not-plain-text = je v tom znak, který nelze zobrazit
