# Model-made translation.

odds-percent =
    { $bound ->
        [under] <{ $percent } %
        [over] >{ $percent } %
       *[no] { $percent } %
    }
caveat-gm = Pokud PJ nerozhodne jinak
caveat-no-time = Šance nejsou známy: nebyl čas je spočítat
estimate-cut-short = Vypršel čas, takže je to jen hrubý odhad.
took-too-long = trvalo to déle, než síň dovoluje ({ $seconds } s), a tak to bylo zastaveno
hint = Nápověda
    .about = Zeptejte se, co by udělal nejsilnější bot. Ví jen to, co vy.
    .is = Volba bota: { $move }
    .do = Zahrát
hint-of-guide = Průvodce radí: { $move }
no-hint-now = teď nemáte z čeho vybírat
no-hint-for-a-die = teď není z čeho vybírat: hoďte kostkou a zadejte, co padlo
no-hint-found = bot tu nenašel žádný tah, který by poradil
fortunes = Šance družiny na výhru podle tehdejšího odhadu
    .of = Šance na výhru podle tehdejšího odhadu: { $name }
    .turns = Zvraty
    .steady = Tuto hru nezvrátil žádný jednotlivý okamžik.
odds-unknown-number = číslo s názvem `{ $word }` tu není
odds-given-twice = `{ $word }` je zadáno dvakrát
odds-bad-number = `{ $word }`: napište `{ $name }=` a celé číslo od { $least } do { $most }
odds-missing-number = v `{ $word }` chybí `{ $name }=` s číslem
