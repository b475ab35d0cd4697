# Model-made translation.

import-preview = Co tento soubor udělá
    .unclear = Tento soubor zatím nelze importovat
    .added = Nové
    .changed = Změněné
    .more = A další: { $count }.
    .choose = Vyberte…
    .confirm = Importovat
    .cancel = Zrušit
import-ask-language = Jazyk souboru
import-name-language = Uveďte ho pomocí `--language` a `cs`, `pl`, `ru` nebo `en`.
import-change = Změněno: { $name } ({ $details })
    .added = Nové: { $name } ({ $details })
import-not-written = { $summary } Nic se neuložilo.
sheet-unsaved-formula = vzorec v buňce { $cell } nemá uložený výsledek; otevřete soubor v tabulkovém programu a znovu ho uložte, nebo hodnotu napište
sheet-error-value = buňka { $cell } ukazuje chybu `{ $word }`; opravte její vzorec, nebo hodnotu napište
pasted-line =
    { $kind ->
        [comment] tento řádek je komentář, který v souboru být nemůže; všechny takové řádky smažte
       *[fence] tento řádek se zpětnými apostrofy přišel s vloženým textem; smažte ho, i ten na konci
    }
