# A die that is rolled by hand: what is at stake.

at-stake-magic = { $who } sesílá kouzlo: { $other }.
    .result = Zdaří se, padne-li nejvýš { $most }.
at-stake-bout = { $who } útočí. Soupeř: { $other }.
    .result = K hodu se počítá { $ours }, k soupeřovu { $theirs }. Vyšší součet vítězí.
    .defence = { $who } se brání; { $other } má celkem { $total }. Shoda útok zastaví, víc vítězí.
at-stake-talisman = { $who } čelí nepřátelskému kouzlu.
    .result = Padne-li { $least } nebo víc, talisman je zastaví.
at-stake-golem = { $who } dostává ránu.
    .result = Vydrží, padne-li nejvýš { $most }.
at-stake-fountain = { $who } čerpá z fontány.
    .result = Tolik moci získáte.
at-stake-ring = { $who } nosí prsten.
    .result = Získáte hod minus 3{ $drains ->
        [yes] , takže 1 nebo 2 moc ubere.
       *[no] ; nízký hod nic nebere.
    }
at-stake-curse = { $who } odkrývá kletbu.
    .result = Tolik moci ztratíte.
at-stake-monster = { $who } odkrývá runu nestvůry: { $other }.
    .result = Padne-li { $least } nebo víc, je to skutečná nestvůra a patří soupeři.
at-stake-pitfall = { $who } padá do propadla.
    .result = Tolik životů ztratí.
at-stake-elixir = { $who } pije elixír.
    .result = Nejvýš tolik životů se vrátí.
at-stake-orb = { $who } zasahuje koulí. Cíl: { $other }.
    .result = Tolik životů cíl ztratí.
