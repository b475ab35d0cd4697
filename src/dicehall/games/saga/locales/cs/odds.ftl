# Model-made translation.

odds-fight = První vyhraje { $first } bojů a druhý { $second }. Průměrný počet kol: { $rounds }.
    .first =
        { $one ->
            [yes] první, zbylé životy: { $low }
           *[no] první, zbylé životy: { $low } až { $high }
        }
    .second =
        { $one ->
            [yes] druhý, zbylé životy: { $low }
           *[no] druhý, zbylé životy: { $low } až { $high }
        }
odds-endless = Nikoho nelze zranit, takže tento boj nikdy neskončí.
odds-attack = Šance na zranění je { $chance }. Průměrná ztráta životů: { $mean }.
    .slays = Šance na zabití je { $chance }.
    .row =
        { $life } { $life ->
            [one] život
            [few] životy
           *[other] životů
        }
odds-lock =
    .force = Násilím:
    .pick = Háčkováním:
odds-trap = Šance, že postava projde, je { $chance }.
    .hanging = zůstane viset: { $result }
odds-rescue-and-companion = zadejte --rescue a --companion společně, nebo ani jedno
stake-opens = otevře se
stake-holds = nepovolí
stake-jams = zasekne se
stake-breaks = šperhák se zlomí
stake-wounds = zraní
stake-wounds-any = zraní aspoň jednoho
stake-stuns = omráčí
stake-stuns-any = omráčí aspoň jednoho
stake-slays = zabije
stake-slays-any = zabije aspoň jednoho
stake-flees = unikne
stake-caught = tah propadne
stake-passes = uspěje
stake-fails = pro dnešek neuspěje
stake-first = první udeří družina
stake-second = první udeří nepřátelé
stake-woken = noční přepad
caveat-mean = Průměrná ztráta životů: { $mean }
caveat-wary = Pokud žádný právě nepřišel o tah
caveat-prowlers = Pokud se tu něco potuluje
caveat-search = Šance neznámé: co se tu skrývá, je tajné
caveat-defence = Šance nejsou známy: obrana je jen odhad, dokud na tento druh někdo nezaútočí
caveat-life = Šance zabít není známa: život je jen odhad, dokud některý z nich neklesne na polovinu
