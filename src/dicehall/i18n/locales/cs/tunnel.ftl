# Model-made translation.

tunnel-start = Otevřít do internetu
    .heading = Nechte tunel na síni
    .absent = V tomto počítači není. Nainstalujte ho a načtěte stránku znovu.
    .no-ssh = V tomto počítači chybí potřebný program „ssh“ (OpenSSH).
    .running = Používá se
    .approve = Zapnout Funnel
    .stop = Zastavit
    .by-hand = Spustit tunel ručně nebo použít vlastní adresu
tunnel-state =
    .off = Síň teď žádný tunel neprovozuje.
    .starting = Spouští se { $program }. Potrvá to pár sekund…
    .waiting = Tailscale potřebuje, abyste na jeho webu jednou zapnuli „Funnel“. Síň pak bude pokračovat sama.
    .on = Síň je na internetu přes { $program }, dokud ji nezavřete.
    .retrying = { $cause } Síň to zkouší dál.
    .failed = { $cause }
tunnel-cause =
    .missing = Je k tomu potřeba program pro tunel, a ten se v tomto počítači nenašel. Jak ho získat, poradí stránka „Pozvat přes internet“.
    .unreachable = Se službou { $program } není spojení. Pokud vám internet funguje, možná ji vaše síť blokuje: zkuste jiný tunel.
    .limited = Služba { $program } teď rozdala příliš mnoho adres. Chvíli počkejte, nebo zkuste jiný tunel.
    .expired = Služba { $program } si vzala adresu zpět, takže síň potřebuje novou.
    .signed-out = Tailscale je vypnutý nebo odhlášený. Otevřete ho a přihlaste se.
    .denied = Tailscale vašemu uživateli nedovoluje otevřít tunel. V Linuxu jednou spusťte v terminálu „sudo tailscale set --operator=$USER“ a zkuste to znovu.
    .busy = Tailscale už z tohoto počítače sdílí něco jiného. Zavřete to, nebo spusťte „tailscale funnel reset“, což ukončí všechno jeho sdílení.
    .host-key = localhost.run se prokazuje jinak než dřív, a tak ssh spojení odmítlo. Použijte jiný tunel.
    .other = Program { $program } se zastavil. Jeho poslední zpráva: „{ $said }“.
unknown-tunnel = takový tunel neexistuje; na výběr jsou `{ $options }`
tunnel-not-installed = tento program pro tunel se v počítači nenašel
address-of-service = { $word } je web samotné tunelové služby, ne vaše síň; najděte tu druhou adresu, kterou tunel vypsal
several-addresses = je v tom několik odkazů a síň nepozná, který patří tunelu; vložte jen ten
