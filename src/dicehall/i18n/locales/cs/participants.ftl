# Model-made translation.

company = U stolu
    .short = Stůl
your-turn = Jste na tahu
playing-with = hraje také: { $names }
seat-free = Volné místo
seat-bot = bot
seat-you = vy
seat-host = hostitel
seat-away = bez spojení
seat-stood-in = zaskakuje bot
seat-waited = na tahu
seat-menu = Další volby: { $name }
the-operator = Správce síně
watchers =
    { $count ->
        [one] Dívá se 1 divák a vidí
        [few] Dívají se { $count } diváci a vidí
       *[other] Dívá se { $count } diváků a vidí
    } jen to, co je veřejné.
your-name = Vaše jméno
    .save = Uložit
chat = Chat
    .hint = Napište něco, nebo /hod 2k6+1
    .send = Poslat
summons = Když jsem na tahu:
    .sound = cinknout
    .notice = upozornit
stand-in = Ať zaskočí bot
stand-down = Ukončit záskok
    .own = Vrátit se na své místo
reissue = Nahradit ztracený odkaz
    .confirm = Místo, kde sedí { $name }, už neotevře žádný dosavadní odkaz ani prohlížeč a stůl se to dozví. Pokračovat?
export = Uložit do souboru
    .ask = Požádat o uložení do souboru
restore = Obnovit stůl ze souboru
delete = Smazat stůl
    .confirm = Smazat tento stůl všem, i s celým příběhem a zálohami? Nepůjde to vrátit.
forget = Odejít od stolu
    .confirm = Tento prohlížeč na stůl zapomene. Vaše místo zůstane obsazené a jeho odkaz bude fungovat dál. Pokračovat?
older-tables = Starší stoly
invite-internet = Pozvat přes internet
remark-sat = { $name } usedá ke stolu.
remark-renamed = { $name } se teď jmenuje { $other }.
remark-reissued = { $name } má ke svému místu nový odkaz. Starý už nefunguje.
remark-let_in = { $other } se svolením hostitele přebírá místo „{ $name }“. Starý odkaz už nefunguje.
remark-stood_in = { $name } má náhradníka: zaskakuje bot.
remark-came_back = Bot uvolnil místo a hraje zase { $name }.
remark-took_back = { $name } bere tah zpět.
remark-undid = { $name } vrací zpět, co se naposledy stalo.
remark-played_on = { $name } hraje dál, což se počítá jako nesouhlas.
remark-declined = { $name } nesouhlasí.
remark-exported = { $name } ukládá hru do souboru, se všemi tajemstvími.
remark-rematch = { $name } chystá odvetu.
undo = Zpět
    .ask = Vzít zpět
    .hint = Vrátí váš poslední tah. Jakmile padne kostka, ukáže se něco skrytého nebo zahraje někdo jiný, musí souhlasit všichni.
undo-points = Vrátit se k…
    .hint = Vyberte první tah, který se má zrušit. Zruší se i vše nad ním a ti, kdo to viděli, se to dozvědí.
    .quiet = Tah, o kterém není co vyprávět.
    .bots = { $count ->
        [one] Tah bota. Hned zahraje znovu.
        [few] { $count } tahy botů. Hned zahrají znovu.
       *[other] { $count } tahů botů. Hned zahrají znovu.
    }
    .earlier = Starší tahy
rewound = Tah byl vzat zpět.
ask-takeback = { $name } chce vzít zpět svůj poslední tah i vše, co se stalo po něm.
ask-export = { $name } chce uložit hru do souboru. Kdo soubor má, uvidí všechna její tajemství.
ask-waiting = Ještě musí odpovědět:
ask-granted = Všichni souhlasí.
ask-knock =
    Někdo jménem { $name } žádá o místo „{ $owner }“{ $present ->
        [yes] , ačkoli je právě otevřené v jiném prohlížeči
       *[no] { "" }
    }. Pusťte ho dál, jen pokud ho čekáte.
ask-return = Na vašem místě hraje bot.
ask-sit = U tohoto stolu je volné místo.
ask-rematch = Čeká na vás odveta.
    .go = Přejít k ní
agree = Souhlasím
refuse = Ne
never-mind = Nechat být
let-in = Pustit dál
link-invite = Pozvěte přátele
    .button = Pozvat
    .hint = Všem pošlete tento jeden odkaz. Každý napíše své jméno a sedne si na volné místo.
link-watch = Odkaz pro diváky
    .button = Odkaz pro diváky
    .hint = Kdo ho otevře, může se dívat. Tajemství ani chat neuvidí.
link-own = Odkaz na vaše místo
    .button = Hrát na jiném zařízení
    .hint = Otevřete ho na svém druhém zařízení. Nikomu ho nedávejte: kdo ho má, hraje za vás.
link-reissued = Nový odkaz: { $name }
    .hint = Otevírá to místo i s jeho tajemstvími, takže ho smí dostat jen { $name }. Zobrazí se pouze jednou.
link-qr = Odkaz jako QR kód
link-copy = Kopírovat odkaz
    .done = Zkopírováno
reach-here = Tento odkaz zatím funguje jen na tomto počítači.
reach-lan = Tento odkaz funguje ve vaší domácí síti. Pro přátele odjinud:
reach-ask = Do internetu může síň otevřít její správce.
sit = Posaďte se
sit-as =
    Usednout jako { $seat }{ $known ->
        [yes] { " " }(místo „{ $was }“)
       *[no] { "" }
    }
sit-all = Hrát všechna místa na této obrazovce
sit-here = Hrát i toto místo na této obrazovce
    .go = Přepnout na toto místo
sit-full = Všechna místa jsou obsazená.
sit-return = Už jste tu hráli, na jiném zařízení nebo na jiné adrese? Hostitel vás může pustit zpátky.
    .as = Jsem { $name }
sit-knocking = Čeká se na hostitele, který musí mít stůl otevřený…
sit-watch = Jen se dívat
replay = Záznam
    .first = Na začátek
    .back = O krok zpět
    .play = Přehrát nebo pozastavit
    .next = O krok dál
    .last = Na konec
    .step = Krok
    .eyes = Čí pohled
    .leave = Zpět ke stolu
eyes-watch = Očima diváka
eyes-seat = Jak to vidí { $name }
eyes-all = Vše odkryto
export-done = Uloženo do { $file }. Soubor obsahuje všechna tajemství hry.
export-choose = Uveďte jeden z těchto stolů:
restore-done = Obnoveno jako stůl { $id }, s volnými místy. Správce ho najde na úvodní stránce síně.
restore-invitation = Chcete-li pozvat ostatní, připojte za adresu síně toto: { $path }
no-such-link = tento odkaz tu nic neotevírá; možná byl nahrazen nebo byl jeho stůl smazán, požádejte tedy hostitele o nový
link-revoked = odkaz na toto místo byl nahrazen; načtěte stránku znovu, nebo požádejte hostitele o nový
too-many-links =
    stůl může mít nejvýše { $limit } { $limit ->
        [one] odkaz
        [few] odkazy
       *[other] odkazů
    }
no-such-seat = takové místo pro člověka u tohoto stolu není
seat-taken = to místo právě někdo obsadil
not-let-in = hostitel vás dál nepustil; aby mohl odpovědět, musí mít stůl otevřený
name-taken = { $name } se u tohoto stolu už někdo jmenuje
nothing-written = nejdřív něco napište
line-too-long =
    je to delší než { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
not-operator = to může jen správce síně
not-host = to může jen hostitel stolu
last-person = ve hře musí zůstat aspoň jeden člověk
bot-standing-in = na tomto místě hraje bot; nejdřív se na ně vraťte
nothing-to-take-back = nemáte žádný tah, který by šel vzít zpět
already-undone = ten tah už byl vzat zpět
nothing-asked = ta otázka už neplatí
needs-consent = soubor rozehrané hry obsahuje její tajemství, takže nejdřív musí všichni souhlasit
still-secret = tento pohled je do konce hry tajný a potom ho uvidí jen ti, kdo hráli
game-not-over = hra ještě neskončila
too-many-tables = v síni už je nejvyšší povolený počet stolů ({ $limit }); některé smažte, nebo požádejte správce, ať jich povolí víc
hall-busy = v síni je teď nával; zkuste to za chvíli
not-a-table-file = toto není soubor stolu, jaký vytváří „Uložit do souboru“ nebo `dicehall export`
table-file-damaged = soubor stolu je poškozený nebo neúplný, takže se nic neobnovilo ({ $cause })
no-tables = ve složce { $folder } nejsou uloženy žádné stoly
file-exists = soubor { $file } už existuje; zvolte jiný název pomocí -o
file-not-written = soubor { $file } nelze zapsat ({ $cause })
table-file-unread = soubor { $file } nelze přečíst ({ $cause })
