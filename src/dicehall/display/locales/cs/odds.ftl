# Model-made translation.

odds-percent =
    { $bound ->
        [under] <{ $percent } %
        [over] >{ $percent } %
       *[no] { $percent } %
    }
caveat-gm = Pokud PJ nerozhodne jinak
hint = Nápověda
    .about = Zeptejte se, co by udělal nejsilnější bot. Ví jen to, co vy.
    .is = Volba bota: { $move }
    .do = Zahrát
no-hint-now = teď nemáte z čeho vybírat
fortunes = Šance družiny na výhru podle tehdejšího odhadu
    .of = Šance na výhru podle tehdejšího odhadu: { $name }
    .turns = Zvraty
    .steady = Tuto hru nezvrátil žádný jednotlivý okamžik.
odds-unknown-number = číslo s názvem `{ $word }` tu není
odds-given-twice = `{ $word }` je zadáno dvakrát
odds-bad-number = `{ $word }`: napište `{ $name }=` a celé číslo od { $least } do { $most }
odds-missing-number = v `{ $word }` chybí `{ $name }=` s číslem
