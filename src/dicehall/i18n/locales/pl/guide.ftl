# Model-made translation.

learn-to-play = Naucz się grać
    .hint = Gra z przewodnikiem, około pięciu minut
guide = Przewodnik
    .nudge = Przewodnik ma na myśli inny ruch. Posłuchaj go albo go wyłącz i graj po swojemu.
    .progress = Krok { $number } z { $total }
    .for-me = Zrób to za mnie
    .leave = Wyłącz przewodnik
    .play-on = Graj dalej
guided = Z przewodnikiem
    .title = Dopóki słuchasz przewodnika, rzuty są ustalone z góry.
