# Model-made translation.

import-sheet-done = Tabulka je importována. Bytosti: { $creatures }. Předměty: { $items }.
import-blow = Úder
csv-written = Uloženo jako { $file }.
csv-unknown-table = `{ $word }` nelze uložit jako CSV
import-into-faulty = řádky lze přidat jen do tažení nebo almanachu pro Poutníky, ve kterém nejsou chyby
import-no-rows = pod záhlavím nejsou žádné řádky
import-which-table = tyto sloupce mohou patřit bytostem i předmětům; pro bytosti přidejte `life`, pro předměty `price`
import-no-name-column = v záhlaví chybí sloupec `name`
import-repeated-column = sloupec `{ $word }` říká totéž co některý předchozí; jeden odeberte
import-unknown-column = neznámý sloupec `{ $word }`
import-column-left-out = sloupec `{ $word }` neznáme, a tak byl vynechán
import-sheet-skipped = list „{ $word }“ nemá záhlaví bytostí ani předmětů, a tak byl vynechán
import-stray-cell = `{ $word }` je ve sloupci bez záhlaví; patří-li k předchozí buňce, dejte tu buňku do uvozovek
import-ambiguous-number = `{ $word }` může být desetinné číslo i tisíce; napište to bez tečky či čárky
import-no-experience = chybí sloupec `experience`, takže každá nová bytost dává čtyřnásobek svých životů
import-no-haunts = chybí sloupec `haunts`, takže se nové bytosti netoulají; objeví se tam, kam je umístíte
import-sum-left-out = řádek „{ $word }“ vypadá jako součet, a tak byl vynechán
