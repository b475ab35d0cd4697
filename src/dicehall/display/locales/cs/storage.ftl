## Saved tables that cannot be read

table-damaged = uložená hra u tohoto stolu je poškozená: { $part ->
    [content] nelze přečíst, s čím byla založena
    [company] nelze přečíst záznam o tom, kdo u stolu sedí
    [move] nelze přečíst tah { $move }
   *[earlier] nelze přečíst jeden z dřívějších tahů
}
table-not-upgraded = tento stůl pochází ze staršího Dicehallu a nebyl převeden; zůstal beze změny a síň to zkusí znovu při každém spuštění
