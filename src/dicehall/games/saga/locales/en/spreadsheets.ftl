# Creatures and items from a spreadsheet.

import-sheet-done = New entries: { $added }. Changed: { $changed }. The same as before: { $same }.
import-download-xlsx = Download for Excel (xlsx)
import-value = { $label }: { $value }
    .changed = { $label }: { $was } → { $value }
    .yes = yes
import-ask-table = The rows are
    .named = The rows of “{ $word }” are
import-ask-column = The column “{ $word }” means
    .none = Nothing: leave it out
# The name of a creature's attack, when the spreadsheet gives none.
import-blow = Blow
csv-written = Saved as { $file }.

## Problems and warnings. Each starts in lower case, because it follows a file's name and line.

csv-unknown-table = `{ $word }` cannot be saved as a spreadsheet
import-into-faulty = rows can only be added to a Wayfarers campaign or almanac that has no problems
import-no-rows = there are no rows under the header
import-which-table = these columns could be of creatures or of items; add `life` for creatures, or `price` for items
import-no-name-column = the header has no column `name`
import-repeated-column = the column `{ $word }` says the same as an earlier one; remove one
import-unknown-column = unknown column `{ $word }`
import-column-left-out = the column `{ $word }` is none of ours, and was left out
import-sheet-skipped = the sheet “{ $word }” has no header of creatures or items, and was left out
import-stray-cell = `{ $word }` is in a column with no heading; if it belongs to the cell before it, put that cell in quotation marks
import-ambiguous-number = `{ $word }` could be a fraction or thousands; write it without the point or comma
import-no-experience = there is no column `experience`, so each new creature gives four times its life
import-no-haunts = there is no column `haunts`, so new creatures do not wander; they appear where you place them
import-sum-left-out = the row “{ $word }” looks like a sum, and was left out
import-off-scale = “{ $word }” is far off the game’s scale. { $numbers }
    .number = { $label } is { $value }, and ours that are like it have up to { $most }
import-needs-column = new creatures need the column `{ $word }` ({ $shown }), which is missing
import-no-kind = there is no column `kind`, so new items are goods, which can only be sold
import-caption-left-out = the row “{ $word }” looks like a caption, and was left out
import-which-entry = several entries are called `{ $word }`, so the row needs an `id`
import-too-many = a file can have { $limit } creatures and as many items, counting the { $had } that it has; leave some rows out
