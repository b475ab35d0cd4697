## Saved tables that cannot be read

table-damaged = zapis tego stołu jest uszkodzony: { $part ->
    [content] nie można odczytać, z czym go założono
    [company] nie można odczytać, kto przy nim siedzi
    [move] nie można odczytać ruchu { $move }
   *[earlier] nie można odczytać jednego z wcześniejszych ruchów
}
table-not-upgraded = ten stół pochodzi ze starszej wersji Dicehall i nie został przekonwertowany; pozostał nietknięty, a sala spróbuje ponownie przy każdym uruchomieniu
