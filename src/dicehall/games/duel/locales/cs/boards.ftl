# Model-made translation.

board-exit = Východ
board-unknown = plán `{ $word }` neexistuje
board-unknown-field = pole `{ $word }` neexistuje
board-too-many-fields =
    plán má víc než { $limit } { $limit ->
        [one] pole
        [few] pole
       *[other] polí
    }; některá slučte nebo odeberte
board-bad-outline = pole je seznam tří či více rohů, například `[[0, 0], [120, 0], [120, 100]]`, anebo `{ "{" }opposite: ANOTHER_FIELD{ "}" }`
board-bad-corner = roh jsou dvě čísla v závorkách, `[east, south]`; desetinná čísla pište s tečkou, například 12.5
board-too-many-corners =
    pole může mít nejvýše { $limit } { $limit ->
        [one] roh
        [few] rohy
       *[other] rohů
    }; některé vynechte
board-opposite-has-no-corners = `{ $word }` nemá vlastní rohy; `opposite` musí uvádět pole, které je má
board-knot = obrys pole `{ $word }` protíná sám sebe poblíž { $at }; uveďte rohy v pořadí, v jakém byste je obcházeli
board-tiny-field = pole `{ $word }` je pro figurky příliš malé nebo úzké; rozšiřte ho, aby se do něj vešel kruh o průměru { $limit }
board-overlap = pole `{ $word }` a `{ $other }` se překrývají poblíž { $at }; kde se stýkají, dejte jim stejné rohy
board-bad-door = dveře jsou dvě pole, která spojují, zapsaná `- [one, other]`
board-door-in-one-room = `{ $word }` a `{ $other }` jsou v jedné místnosti, kde jsou sousedící pole spojena i tak; tyto dveře odeberte
board-repeated-door = dveře mezi `{ $word }` a `{ $other }` už jsou na řádku { $first }; jedny odeberte
board-door-apart = dveře z `{ $word }` musí vést na pole, které s ním má společnou zeď, a `{ $other }` ji nemá
board-door-too-narrow = `{ $word }` a `{ $other }` mají na dveře příliš krátkou společnou zeď; dejte jim rovný úsek délky { $limit }, nebo dveře přesuňte
board-cut-off = z `{ $other }` se nedá dojít na `{ $word }`; přidejte dveře, nebo ať pole sousedí s jiným polem své místnosti
board-role-count =
    `{ $field }` musí uvádět přesně { $limit } { $limit ->
        [one] pole
        [few] pole
       *[other] polí
    }, ne { $count }
board-role-clash = `{ $word }` už patří mezi `{ $other }`; vyberte jiné pole
board-exit-indoors = `{ $word }` nemůže být východ; vyberte pole s rovnou vnější zdí délky { $limit } a volným prostorem za ní
board-faint-border = hranice mezi `{ $word }` a `{ $other }` je tak krátká, že se přehlédne; prodlužte ji na { $limit }, nebo ať se pole dotýkají jen rohem
board-field-count =
    plán má { $count } { $count ->
        [one] pole
        [few] pole
       *[other] polí
    }; hra je vyvážená pro { $least } nebo { $most }
board-door-count = počet dveří na plánu je { $count }; hra je vyvážená pro { $least } až { $most }
board-start-steps =
    starty dělí { $count } { $count ->
        [one] krok
        [few] kroky
       *[other] kroků
    }; mělo by to být { $least } až { $most }
board-near-exit =
    východem `{ $word }` se uteče příliš snadno; dejte ho aspoň { $limit } { $limit ->
        [one] krok
        [few] kroky
       *[other] kroků
    } od obou startů
board-lone-door = dveře mezi `{ $word }` a `{ $other }` jsou jediné spojení dvou částí plánu, takže je uzavře jediná Zeď; přidejte další
board-lopsided = jedna strana má možná lepší polovinu: po otočení kolem `{ $word }` se plán liší v polích { $fields }; dejte protilehlým polím stejné sousedy, dveře a role
board-empty-waking = `beast_wakes` je prázdné, takže se Bestie probudí jako obvykle po kole { $count }; napište číslo kola, nebo `never`
