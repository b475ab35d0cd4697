# The party's size, what lies behind a door, and what a button warns of.

big-party = Velká družina.
    .text = Domácí pravidlo: až pět hrdinů místo tří.
too-many-namesakes = jméno { $name } má více hrdinů, než má jejich povolání podob; jednoho přejmenujte
way-leads = Kam vede: { $rooms }
    .unexplored = někam do neznáma
peril-dies = { $hero } zemře: { $chance }
peril-stranded = Poslední náboj: zámek vám může zavřít cestu ven
room-hint = U dveří: { $hint }
    .label = Náznak u dveří
    .about = Co hrdinové slyší, cítí nebo vidí, než vejdou.
fitting = Na míru družině
    .about = Uveďte, pro koho je podzemí napsáno. Menší družina pak potká méně nestvůr, větší nebo zkušenější více.
    .heroes = Pro kolik hrdinů
    .experience = Jejich zkušenost
    .points = Noví hrdinové mají 0. Každá další volba dovednosti, lektvar a elixír je za 1, amulet boje za 3.
    .charm = Amulet boje už mají
    .add = Přizpůsobit každé družině
fitting-made-for = Nestvůry odpovídají této družině. Hrdinů: { $heroes }; zkušenost: { $experience }.
fitting-by-hand = Jaký díl životů nestvůr použít podle počtu nových hrdinů:
fitting-share = { $heroes }: { $percent } %
