# Model-made translation.

guide-ask = Jesteś wojownikiem Brannochem i wędrują z tobą dwa boty. W Dolinie gasną ognie. Każda tutejsza historia zaczyna się od rozmowy.
    .do = Porozmawiaj z Marcjanną Krzepką i zapytaj o żar.
guide-accept = Większość doświadczenia dają zadania. Dziennik pamięta każde z nich i mówi, co dalej.
    .do = Przyjmij zadanie.
guide-plot = Mapa pokazuje tylko to, co widzieliście albo o czym wam powiedziano. Jako przywódca wytyczasz trasę: kliknij dowolne pole albo miejsce wymienione w zadaniu.
    .do = Wytycz trasę do Chatki Babci.
guide-travel = Podróż zajmuje czas, a najszybciej idzie się drogą. Po dziczy grasują stworzenia i nikt nie wytrzyma długo bez snu.
    .do = Ruszaj w drogę.
guide-go-in = Niektóre miejsca mają komnaty, które zwiedza się po kolei.
    .do = Wejdź do środka.
guide-search = Test to cecha plus kość dziesięciościenna, przeciw pewnej liczbie. Szukanie wymaga Spostrzegawczości, więc zajmie się nim Jesion. Można tak znaleźć rzeczy i tajne drzwi.
    .do = Przeszukaj ganek.
guide-next-room = Kawałek drutu nada się na wytrych. W każdej chwili możesz kliknąć portret, aby zobaczyć kartę i plecak postaci.
    .do = Przejdź do następnej izby.
guide-attack = Gobliny! Atak to twoja wartość ataku plus kość, przeciw ich obronie plus kość. O ile wygrasz, taka jest rana. Jesion już jednego postrzelił.
    .do = Zaatakuj rannego goblina.
guide-farewell = Dobra walka. Dzienniczek Babci jest w jej sypialni. Sen nie leczy ran, więc rozglądaj się za miksturami i świątyniami. Od tej chwili kości są prawdziwe. Żarówka daje podpowiedź.
