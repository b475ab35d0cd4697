# Model-made translation.

import-sheet-done = Таблица загружена. Существ: { $creatures }. Предметов: { $items }.
import-blow = Удар
csv-written = Сохранено в файл { $file }.
csv-unknown-table = `{ $word }` нельзя сохранить как CSV
import-into-faulty = строки можно добавить только в кампанию или альманах «Странников» без ошибок
import-no-rows = под заголовком нет строк
import-which-table = эти столбцы подходят и существам, и предметам; добавьте `life` для существ или `price` для предметов
import-no-name-column = в заголовке нет столбца `name`
import-repeated-column = столбец `{ $word }` повторяет один из предыдущих; уберите лишний
import-unknown-column = неизвестный столбец `{ $word }`
import-column-left-out = столбец `{ $word }` нам незнаком и пропущен
import-sheet-skipped = на листе «{ $word }» нет заголовка существ или предметов, и он пропущен
import-stray-cell = `{ $word }` стоит в столбце без заголовка; если это продолжение предыдущей ячейки, возьмите её в кавычки
import-ambiguous-number = `{ $word }` можно понять и как дробь, и как тысячи; напишите без точки или запятой
import-no-experience = столбца `experience` нет, поэтому каждое новое существо даёт опыта вчетверо больше своей жизни
import-no-haunts = столбца `haunts` нет, поэтому новые существа не бродят, а появляются там, куда вы их поставите
import-sum-left-out = строка «{ $word }» похожа на итоговую и пропущена
