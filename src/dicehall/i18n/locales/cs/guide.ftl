# Model-made translation.

learn-to-play = Naučit se hrát
    .hint = Hra s průvodcem, asi na pět minut
guide = Průvodce
    .nudge = Průvodce má na mysli jiný tah. Poslechněte ho, nebo ho opusťte a hrajte po svém.
    .progress = Krok { $number } z { $total }
    .for-me = Zahrát za mě
    .leave = Opustit průvodce
    .play-on = Hrát dál
guided = S průvodcem
    .title = Dokud se držíte průvodce, kostky padají podle scénáře.
