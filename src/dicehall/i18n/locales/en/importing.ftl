# What an import would do, shown before it is done.

import-preview = What this file will do
    .unclear = This file cannot be imported yet
    .added = New
    .changed = Changed
    .more = And { $count } more.
    .choose = Choose…
    .confirm = Import
    .cancel = Cancel
import-ask-language = The file’s language
import-name-language = Name it with `--language` and `cs`, `pl`, `ru` or `en`.
import-change = Changed: { $name } ({ $details })
    .added = New: { $name } ({ $details })
import-not-written = { $summary } Nothing was saved.
sheet-unsaved-formula = the formula in cell { $cell } has no saved result; open the file in a spreadsheet program and save it again, or type the value in
sheet-error-value = cell { $cell } shows the error `{ $word }`; mend its formula, or type the value in
pasted-line =
    { $kind ->
        [comment] this line is a comment, which the file cannot have; remove each such line
       *[fence] this line of backticks came with pasted text; remove it, and the one at the end
    }
