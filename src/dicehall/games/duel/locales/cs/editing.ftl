## Doors and walls. $one, $other and $name are fields, such as "Rotunda 28".

editing-tool =
    .rooms = Místnosti
    .doors = Dveře
    .walls = Zdi
    .one-half = Jen tato polovina
editing-how =
    .rooms = Kliknutím místnost pojmenujete a zařídíte. Tvary polí, starty a východy se mění v textu souboru.
    .doors = Kliknutím na + na zdi přidáte dveře, kliknutím na × je zazdíte.
    .walls = Klikněte na místnost. Pak + posune její zeď a přibere dané pole a □ z pole udělá novou místnost.
editing-door =
    .add = Přidat dveře: { $one } – { $other }
    .remove = Zazdít dveře: { $one } – { $other }
editing-wall =
    .annex = Přibrat do této místnosti: { $name }
    .partition = Oddělit jako novou místnost: { $name }
editing-new-room = Místnost { $number }
fix-remove-door = Odebrat tyto dveře
on-screen-board-cut-off = z pole `{ $other }` nevede žádná cesta na pole `{ $word }`
