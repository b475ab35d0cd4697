# Model-made translation.

guide-ask = Jste válečník Brannoch a putují s vámi dva boti. Ohně v Údolí vyhasínají. Každý příběh tu začíná tím, že s někým promluvíte.
    .do = Promluvte s Majdalenou Trupovou a zeptejte se na uhlík.
guide-accept = Většinu zkušeností přinášejí úkoly. Zápisník si každý pamatuje a říká, co dál.
    .do = Přijměte úkol.
guide-plot = Mapa ukazuje jen to, co jste viděli nebo o čem vám řekli. Jako vůdce určujete trasu: klikněte na libovolné pole nebo na místo uvedené v úkolu.
    .do = Vytyčte trasu k Mourčině chalupě.
guide-travel = Cestování stojí čas a nejrychlejší je po cestách. Divočinou se toulají bytosti a beze spánku nikdo dlouho nevydrží.
    .do = Vyrazte.
guide-go-in = Některá místa mají místnosti, které zkoumáte jednu po druhé.
    .do = Vejděte.
guide-search = Hází se vlastnost plus desetistěnná kostka proti číslu. Na hledání je Postřeh, a tak hledá Lipan. Najít se dají věci i tajné dveře.
    .do = Prohledejte zápraží.
guide-next-room = Kus drátu poslouží jako šperhák. Kliknutím na portrét kdykoli otevřete osobní deník a brašnu postavy.
    .do = Jděte do další místnosti.
guide-attack = Skřeti! Útok je vaše útočné číslo plus kostka proti jejich obraně plus kostce. O kolik vyhrajete, takové je zranění. Lipan už jednoho postřelil.
    .do = Zaútočte na zraněného skřeta.
guide-farewell = Dobrý boj. Mourčin sešit je v její ložnici. Spánek rány nehojí, tak se poohlédněte po lektvarech a chrámech. Odteď padají kostky doopravdy. Žárovka vám napoví.
