revising-update = Aktualizovat stůl z dílny
    .about = Přenese změny ze souboru. Vše, co hráči udělali, zůstane, a nic se jim neoznámí.
    .nothing = V souboru není pro tento stůl nic nového.
    .clash = Zůstane verze od stolu. Zaškrtnutím ji nahradíte verzí ze souboru.
    .go = Aktualizovat stůl
    .done = Stůl je aktualizován. U stolu to lze vzít zpět.
revising-save = Uložit do dílny
    .about = Zapíše do vašeho souboru, co jste u stolu přidali a změnili. Komentáře i ostatní úpravy zůstanou. Co udělali hráči, se nezapisuje.
    .nothing = V souboru už je vše, co jste u tohoto stolu napsali.
    .clash = Zůstane verze ze souboru. Zaškrtnutím ji přepíšete verzí od stolu.
    .go = Uložit
    .done = Soubor je uložen.
revising-file = Soubor
    .new = Nový soubor
    .pick = Vyberte soubor
    .compare = Porovnat
    .open = Otevřít soubor
    .none = Žádný z vašich souborů není s tímto stolem spojen. Vyberte ten, který se u něj hraje, nebo stůl uložte jako nový soubor a upravte ten.
    .whole = Nový soubor obsahuje celé dobrodružství a stůl z něj půjde aktualizovat.
revising-rows =
    .plain = Co se změní
    .clash = Změněno u stolu i v souboru
    .held = Co nelze použít
    .made = Co se změnilo
    .left = Co zůstalo beze změny
revising-side =
    .table = U stolu:
    .file = V souboru:
    .added = Nové
    .removed = Odstraněno
revising-more = Další změny: { $count }
revising-would-break = Vzhledem k ostatnímu by tím vznikl problém: { $problem }
revising-unsound = z dobrodružství u tohoto stolu by nevznikl správný soubor: { $problem }
revising-stale = soubor se mezitím změnil, a tak se nic neprovedlo; projděte si změny znovu
revising-told = { $saved ->
    [yes] Vaše změny jsou uloženy v dílně.
   *[no] Stůl je aktualizován z dílny.
}
