# Model-made translation.

with-guess = { $problem }; nemělo to být `{ $guess }`?
with-choices = { $problem }; napište jednu z možností: { $choices }
move-not-legal = tento tah teď zahrát nelze
stale-step = hra od kroku { $step } pokročila; podívejte se znovu a pak vyberte
game-is-over = hra skončila
unknown-command = příkaz potřebuje `type`, který tato hra zná
no-such-face = na k{ $sides } nemůže padnout { $face }
no-roll-asked = teď se žádný hod nežádá
not-saved = hru se nepodařilo uložit, takže se nic nezměnilo ({ $cause })
unknown-game = hra `{ $word }` neexistuje
unknown-bot = tato hra nemá bota `{ $word }`
no-bots = uveďte aspoň jednoho bota
unknown-seat = místo je `human`, `bot:NAME` nebo `gm`, ne `{ $word }`
no-gm-seat = tato hra nemá místo pro Pána jeskyně
seat-count = počet míst v této hře je { $least } až { $most }
bad-seed = semínko je celé číslo o nejvýše 18 číslicích, ne `{ $word }`
other-games-file = tento soubor patří k jiné hře
no-such-table = takový stůl v této síni není
no-such-page = taková stránka v této síni není
no-key = pošlete klíč k místu, jako `Authorization: Bearer KEY`
wrong-key = tento klíč ten stůl neotevře
not-your-table = tento prohlížeč u toho stolu nesedí; usednete otevřením odkazu na své místo
only-watching = to divák nemůže
port-busy = port { $port } nelze použít ({ $cause }); zvolte jiný, nebo vynechte --port
data-unusable = do složky { $folder } nelze hry ukládat ({ $cause })
data-in-use = nad složkou { $folder } už běží jiná síň Dicehall; použijte ji, nebo dejte této vlastní složku pomocí --data
data-too-new = toto uložila novější verze Dicehall, a tak to zůstalo nedotčeno; k otevření je nutná aktualizace
no-such-file = takový soubor neexistuje
unreadable-file = nelze ho přečíst ({ $cause })
file-too-big = soubor je větší než { $megabytes } MB
unknown-encoding = znaky na tomto řádku jsou poškozené, nebo v neznámém kódování; uložte soubor znovu v UTF-8
unsure-encoding = může to být „{ $one }“ i „{ $other }“, protože soubor není v UTF-8; uložte ho znovu v UTF-8, nebo uveďte, v jakém je jazyce
not-a-text-file =
    { $kind ->
        [image] toto je obrázek, ne textový soubor
        [pdf] toto je PDF, které tu číst nelze; použijte soubor, ze kterého vzniklo
       *[other] toto není textový soubor
    }
not-text = na tomto řádku je znak, který do textového souboru nepatří; uložte ho jako prostý text
empty-file = soubor je prázdný
not-a-document = toto není soubor pro Dicehall, ten začíná řádkem `format:`
no-format = v souboru chybí řádek `format:`
unknown-format = formát `{ $word }` není znám
second-document = tady začíná druhý dokument; odstraňte `---` nad ním
tab-indent = na tomto řádku je tabulátor; odsazujte mezerami
stray-colon = tady je jedna `:` navíc; text s dvojtečkou dejte do "uvozovek" a zkontrolujte odsazení
unclosed-bracket = `[` nebo `{ "{" }` na tomto řádku není správně uzavřena; uzavřete ji a text s dvojtečkou či závorkou dejte do "uvozovek"
bad-indent = tento řádek není zarovnán s těmi nad ním; zkontrolujte odsazení a uvozovky
bad-syntax = toto není platný YAML ani JSON ({ $cause })
unknown-alias = `*{ $word }` neodkazuje na nic výše; text začínající * dejte do "uvozovek"
nested-too-deep = hodnoty jsou vnořeny hlouběji než do úrovně { $limit }
aliases-too-big = po rozepsání všech `*alias` je soubor větší než { $megabytes } MB
too-many-values =
    soubor má víc než { $limit } { $limit ->
        [one] hodnotu
        [few] hodnoty
       *[other] hodnot
    }
key-not-a-word = klíč musí být obyčejné slovo
repeated-key = `{ $word }` už je na řádku { $first }; jedno ponechte, nebo druhé přejmenujte
unknown-key = klíč `{ $word }` sem nepatří
stray-comma = `{ $word }` tu stojí samo; patří-li k textu před čárkou, dejte ten text do "uvozovek"
missing-key = tady chybí `{ $field }`; doplňte to
unknown-word = `{ $field }` nemůže být `{ $word }`
not-a-whole-number = `{ $field }` musí být celé číslo, například 4, ne `{ $word }`
not-a-number = `{ $field }` musí být číslo, ne `{ $word }`
not-yes-or-no = `{ $field }` musí být `true` nebo `false`, ne `{ $word }`
not-a-list = `{ $field }` musí být seznam: každou položku začněte `- `
not-a-map = `{ $field }` musí obsahovat dvojice `key: value`, ne `{ $word }`
not-a-word = `{ $field }` musí být jediné slovo nebo název
not-words = `{ $field }` musí být text, nebo dvojice jazyků a textů
not-a-language = `{ $word }` není kód jazyka jako `en`; text s dvojtečkou dejte do "uvozovek"
not-a-pair = `{ $field }` musí být dvě hodnoty, zapsané `[first, second]`
too-small = `{ $field }` musí být aspoň { $limit }, ne { $word }
too-large = `{ $field }` smí být nejvýše { $limit }, ne { $word }
too-long = `{ $field }` je příliš dlouhé; limit je { $limit }
too-short = `{ $field }` nesmí být prázdné
malformed = nemá to očekávaný tvar: { $cause }
