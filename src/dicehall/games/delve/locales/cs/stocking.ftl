restock = Znovu osadit
restock-due = Místnosti jsou stále osazené pro stupeň „{ $now }“. Nové osazení nastaví síly, životy a obtížnosti pro stupeň „{ $wanted }“ a vaše úpravy ponechá.
restock-done = Místnosti jsou osazené pro stupeň „{ $now }“. Chcete-li je osadit znovu, zvolte jiné nebezpečí.
restock-kept = Místnosti, v nichž zůstávají vaše úpravy: { $count }.
restock-faulty = Nejdřív opravte chyby.
restock-label = Nebezpečí je tu jen označení pro hráče a žádnou místnost nemění. Znovu osadit lze jen nově importované nebo vygenerované podzemí.
