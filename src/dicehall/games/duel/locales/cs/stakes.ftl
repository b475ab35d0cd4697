# A die that is rolled by hand: what is at stake.

stake-magic = { $who } sesílá kouzlo: { $other }.
    .result = Zdaří se, padne-li nejvýš { $most }.
stake-bout = { $who } útočí. Soupeř: { $other }.
    .result = K hodu se počítá { $ours }, k soupeřovu { $theirs }. Vyšší součet vítězí.
    .defence = { $who } se brání; { $other } má celkem { $total }. Shoda útok zastaví, víc vítězí.
stake-talisman = { $who } čelí nepřátelskému kouzlu.
    .result = Padne-li { $least } nebo víc, talisman je zastaví.
stake-golem = { $who } dostává ránu.
    .result = Vydrží, padne-li nejvýš { $most }.
stake-fountain = { $who } čerpá z fontány.
    .result = Tolik moci získáte.
stake-ring = { $who } nosí prsten.
    .result = Získáte hod minus 3{ $drains ->
        [yes] , takže 1 nebo 2 moc ubere.
       *[no] ; nízký hod nic nebere.
    }
stake-curse = { $who } odkrývá kletbu.
    .result = Tolik moci ztratíte.
stake-monster = { $who } odkrývá runu nestvůry: { $other }.
    .result = Padne-li { $least } nebo víc, je to skutečná nestvůra a patří soupeři.
stake-pitfall = { $who } padá do propadla.
    .result = Tolik životů ztratí.
stake-elixir = { $who } pije elixír.
    .result = Nejvýš tolik životů se vrátí.
stake-orb = { $who } zasahuje koulí. Cíl: { $other }.
    .result = Tolik životů cíl ztratí.
