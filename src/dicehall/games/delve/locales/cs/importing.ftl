# Model-made translation.

import-map-done =
    Importováno: „{ $title }“, { $rooms } { $rooms ->
        [one] místnost
        [few] místnosti
       *[other] místností
    }.
import-danger = Nebezpečí
import-danger-value =
    { $value ->
        [gentle] Mírné
        [hard] Velké
        [deadly] Smrtelné
       *[fair] Přiměřené
    }
import-setting = Prostředí
import-setting-value =
    { $value ->
        [forest] Les
        [swamp] Bažina
        [castle] Hrad
       *[dungeon] Podzemí
    }
import-party_size = Velikost družiny
import-party_size-value =
    { $value ->
        [one] Jeden hrdina
        [few] { $value } hrdinové
       *[other] { $value } hrdinů
    }
import-room-number = V předloze místnost { $number }.
import-wanderer = Toulá se tu: { $text }
import-stray-note = V nedaleké chodbě: { $text }
import-no-rooms = tato mapa nemá žádné místnosti
import-too-many-rooms =
    tato mapa má víc než { $limit } { $limit ->
        [one] místnost
        [few] místnosti
       *[other] místností
    }
import-bad-direction = `dir` u dveří musí být jeden krok na sever, východ, jih nebo západ
import-room-has-no-floor = místnost { $word } je uvedena v `rooms`, ale nemá žádné čtverce v `cells`; exportujte mapu znovu
import-map-into = z mapy vznikne samostatné podzemí a nelze ji přidat do jiného souboru
import-note-cut =
    poznámka začínající „{ $word }“ byla zkrácena na { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
import-plain-secrets = mezi vchodem a pokladem stojí tajné dveře (počet: { $count }), takže mají obtížnost 1 a vždy se najdou
import-cut-off =
    { $count ->
        [one] jedna místnost není spojena
        [few] { $count } místnosti nejsou spojeny
       *[other] { $count } místností není spojeno
    } s ničím, co vede ke vchodu, stejně jako v předloze
