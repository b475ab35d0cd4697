# Model-made translation.

workshop = Dílna
    .about = Tvořte vlastní podzemí, herní plány a světy, přenášejte je z jiných nástrojů a tiskněte je.
workshop-library = Vaše knihovna
workshop-untitled = Bez názvu
workshop-upload = Přineste vlastní soubor
    .about = Přetáhněte ho na tuto stránku, nebo klikněte sem: mapa z One Page Dungeon či donjon, tabulka bytostí či předmětů, nebo soubor pro Dicehall.
    .options = Čím importovanou mapu zaplnit
    .seed = Semínko
    .done = Soubor je importován
    .failed = Soubor se importovat nepodařilo
workshop-download = Stáhnout
workshop-copy = Vytvořit kopii
workshop-delete = Smazat
    .confirm = Smazat „{ $title }“? Nepůjde to vrátit. Stoly, kde se to hraje, poběží dál.
workshop-play = Hned zahrát
workshop-set-up = Otevřít s tím stůl
workshop-problems =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chyb
    }
workshop-sharing = Kdo to smí číst, kopírovat a hrát
    .private = Jen já
    .link = Každý, kdo má odkaz
    .everyone = Všichni v této síni
    .address = Odkaz na tento soubor
    .shared = Sdílené
    .theirs = Cizí
workshop-shared-with-you = Autor to s vámi sdílí. Chcete-li něco změnit, vytvořte si vlastní kopii.
workshop-a-copy = Kopie k úpravám.
workshop-remove = Odebrat
workshop-redo = Znovu
workshop-as-text = Soubor jako text
workshop-file-menu = Sdílet, stáhnout nebo smazat
workshop-saved = Uloženo
    .not-yet = Ukládá se…
workshop-offline = Poslední změna ještě není uložena. Nezavírejte stránku; zkoušíme to znovu…
workshop-checks = Kontrola
workshop-sound = Bez chyb. Dá se hrát.
workshop-fault = Chyba na řádku { $line }: { $problem }
    .warning = Varování na řádku { $line }: { $problem }
print = Tisk
    .heading = Vytiskněte a hrajte
    .what = Co vytisknout
    .paper = Papír
    .a4 = Papír A4
    .letter = Papír Letter
    .hint = Tiskněte v měřítku 100 %, nebo jako tiskárnu zvolte „Uložit jako PDF“.
import-written = { $summary } Výsledek je v souboru { $file }.
import-unknown = tento soubor importovat nelze; jde to s JSON z One Page Dungeon či donjon a s CSV či xlsx, které mají v záhlaví sloupce jako `name`, `life` nebo `price`
sheet-bad-quote = buňka, která začíná uvozovkou, jí musí i končit a každá uvozovka uvnitř musí být zdvojená
sheet-too-large =
    list může mít nejvýše { $rows } { $rows ->
        [one] řádek
        [few] řádky
       *[other] řádků
    } a { $columns } { $columns ->
        [one] sloupec
        [few] sloupce
       *[other] sloupců
    }
workbook-too-big = po rozbalení je tento sešit větší než { $megabytes } MB; uložte jen ten jeden list jako CSV
workbook-too-many-sheets =
    tento sešit má víc než { $limit } { $limit ->
        [one] list
        [few] listy
       *[other] listů
    }; uložte jen ten jeden list jako CSV
workbook-unreadable = tento sešit je poškozený, má heslo, nebo není xlsx; uložte ho jako xlsx nebo CSV
not-in-library = takový soubor v knihovně není, nebo ho autor nesdílí
not-your-file = tento soubor může měnit jen jeho autor; vytvořte si vlastní kopii
shelf-full =
    v knihovně už máte { $limit } { $limit ->
        [one] soubor
        [few] soubory
       *[other] souborů
    }; některý smažte, ať je místo
library-full = knihovna této síně je plná
library-not-saved = soubor se nepodařilo uložit: { $cause }
changed-elsewhere = soubor byl změněn v jiném okně, takže se vaše poslední změna neprovedla
bad-operation = tato změna se k současné podobě souboru nehodí
key-taken = `{ $word }` se tu už něco jmenuje
edit-as-text = tuto změnu editor neumí bezpečně provést; udělejte ji v textu souboru
format-changed = `format` tohoto souboru musí zůstat `{ $word }`
