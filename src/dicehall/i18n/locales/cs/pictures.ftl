no-such-picture = ten obrázek tu není; vyberte jeho soubor znovu
not-a-picture =
    { $kind ->
        [heic] tohle je fotka HEIC, jaké pořizují telefony; pošlete ji jako JPEG, nebo pořiďte snímek obrazovky
        [pdf] tohle je PDF, ne obrázek; uložte stránku jako PNG či JPEG, nebo pořiďte snímek obrazovky
        [svg] tohle je kresba SVG; exportujte ji jako PNG
        [layers] tohle je dokument Photoshopu; exportujte ho jako PNG nebo JPEG
        [video] tohle je video; pořiďte z něj snímek obrazovky
       *[other] tohle není obrázek; vyberte PNG, JPEG nebo WebP
    }
picture-other-format = tento obrázek je ve formátu { $name }; uložte ho jako PNG, JPEG nebo WebP
picture-damaged = tento obrázek je poškozený nebo neúplný; uložte ho nebo stáhněte znovu
picture-too-many-pixels = tento obrázek má přes { $limit } Mpx; zmenšete ho
picture-has-no-use = žádná zdejší hra neumí založit soubor z obrázku
pictures-full-here = jeden stůl nebo soubor pojme nejvýše { $megabytes } MB obrázků
pictures-full-for-you = vaše obrázky by zabraly přes { $megabytes } MB; smažte stůl nebo soubor, který nějaké má
pictures-full = na další obrázky už tu není místo; řekněte to správci
pictures-missing = Obrázky, které soubor uvádí, ale nepřinesl: { $count }. Nahrajte celý soubor zip, nebo je vyberte znovu.
bundle-damaged = tento soubor zip je poškozený nebo má heslo; stáhněte ho znovu
bundle-several-files = v tomto souboru zip je několik souborů Dicehallu; nahrajte je po jednom
