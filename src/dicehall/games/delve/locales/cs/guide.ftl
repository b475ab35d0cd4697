# Model-made translation.

guide-talk = Skřeti unesli mlynáře a vaši tři hrdinové ho musí přivést zpět. O všem tu rozhoduje jedna kostka: hoďte uvedené číslo, nebo víc. Nejdřív by vám ale mlynářova matka mohla přenechat lektvar.
    .do = Ať si s ní Aldous promluví.
guide-enter = Čtyřka proti její trojce a lektvar je váš. Hrdina s pochodní jde v čele a dává pozor na pasti. To je Sýkorka, která má nejbystřejší oko.
    .do = Vejděte.
guide-explore = Mapa roste, jak ji zkoumáte. Najeďte na cokoli myší nebo to podržte prstem a dozvíte se, co to je. Kde je riziko známé, vidíte u volby svou šanci.
    .do = Jděte na sever.
guide-heal = Sýkorka si pasti všimla pozdě a přišla o jeden život. Většina hrdinů má jen tři a mrtví zůstávají mrtví. Mudrcova kouzla nikdy neselžou, ale každé má jen pár nábojů.
    .do = Ať Aldous Sýkorku vyléčí.
guide-onward = Sýkorka našla i amulet, který jí k některým hodům přidá 1. Nálezy se sbírají samy a vidíte je na kartách hrdinů.
    .do = Jděte na západ.
guide-fight = Dva skřeti! Každý má sílu 4. Hodíte-li 4 a víc, ztratí život on. Hodíte-li méně, ztratí ho váš hrdina. Kdo bojuje, volíte vy, a Borin má pět životů a +1.
    .do = Ať Borin zaútočí.
guide-fight-again = Smůla, ale od toho Silák je. Sýkorka má před každým útokem výstřel zdarma. Utéct můžete pořád, ale jakmile padne první rána, na řeči je pozdě.
    .do = Ať Borin zaútočí znovu.
guide-blast = Jeden leží. Zkáza vyhraje hod bez kostky. Náboje se nevracejí, takže se obvykle šetří na něco horšího, ale jednou si ji zkuste.
    .do = Ať Aldous sešle Zkázu.
guide-farewell = Mosazný klíč otevře mlynářovu klec. Porazte krále Drobečka, osvoboďte mlynáře, vyveďte ho ven a vyhráli jste. Odteď padají kostky doopravdy. Žárovka vám napoví.
