## Saved tables that cannot be read

table-damaged = uložená hra u tohoto stolu je poškozená: { $part ->
    [content] nelze přečíst, s čím byla založena
    [company] nelze přečíst záznam o místech a hovoru u stolu
    [move] nelze přečíst tah { $move }
   *[earlier] nelze přečíst jeden z dřívějších tahů
}
table-not-upgraded = tento stůl pochází ze staršího Dicehallu a nebyl převeden; zůstal beze změny a síň to zkusí znovu při každém spuštění
data-unreadable = databázi síně nelze přečíst ({ $cause }); správce síně může stoly obnovit ze složky `backups` do nové složky s daty
damage = Tento stůl potřebuje opravu
    .none = Uložená hra u tohoto stolu je v pořádku
    .ask-host = Opravit ho může hostitel stolu nebo správce síně, když ho otevře.
    .hopeless = Nemá žádnou čitelnou pozici ani použitelnou zálohu. Pokud ho uložil novější Dicehall, po aktualizaci se otevře.
    .kept = Všem zůstane jejich místo i odkaz. Kopie poškozené hry se uloží k zálohám.
repair-position = Poslední nepoškozená pozice
    .hint = Záznam hry i vracení tahů přeskočí dřívější tahy, které nelze přečíst.
    .button = Opravit a hrát dál
repair-backup = Záloha z { $evening }. večera
    .button = Vrátit se k této záloze
repair-keeps = Hra bude pokračovat tam, kde jste skončili.
repair-loses = Hra bude pokračovat od tahu { $move }. Ztracené tahy: { $lost }.
remark-repaired = Poškozená uložená hra byla opravena ({ $name }).
nothing-to-repair = tento stůl už byl opraven, nebo ho takto opravit nelze
export-last-good = Přidejte --last-good a uloží se tak, jak vypadal po tahu { $move }.
export-salvaged = Soubor obsahuje hru tak, jak vypadala po tahu { $move }.
export-backup = Jeho poslední použitelná záloha je { $file }

## Backups

backup-not-verified = záloha se nenačetla tak, jak byla zapsána, a večer proto nebyl ukončen; disk možná selhává
backups-not-deleted = stůl je smazán, ale jeho zálohy se smazat nepodařilo ({ $cause })
emptied = Uložené hry této síně chybějí
    .operator = Databáze byla prázdná nebo zmizela, a tak byla založena nová. Zavřete síň a vraťte svou kopii složky s daty, nebo obnovte každý stůl z jeho nejnovějšího souboru v { $folder }
    .visitor = Databáze byla prázdná nebo zmizela. Správce síně možná dokáže vaše stoly obnovit ze záloh.
    .dismiss = Skrýt toto upozornění

## The game master’s notes

notes-changed-elsewhere = poznámky byly změněny v jiném okně; zkopírujte si napsaný text a načtěte stránku znovu
notes-merged = Uloženo. Poznámky se změnily v jiném okně, a tak zůstaly oba texty: ten zdejší je na konci.
notes-unsaved = Neuloženo.
