## The library

workshop = Workshop
    .about = Make your own dungeons, boards and worlds, bring them in from other tools, and print them.
workshop-library = Your library
workshop-untitled = Untitled
workshop-upload = Bring your own file
    .about = Drop it on this page, or click here: a map from One Page Dungeon or donjon, a spreadsheet of creatures or items, or a Dicehall file.
    .options = How to stock an imported map
    .seed = Seed
    .done = The file is imported
    .failed = The file was not imported
workshop-download = Download
workshop-copy = Make a copy
workshop-delete = Delete
    .confirm = Delete “{ $title }”? This cannot be undone. Tables that play it will go on.
workshop-play = Play it now
workshop-set-up = Open a table with it
workshop-problems =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
workshop-sharing = Who can read, copy and play it
    .private = Only I
    .link = Anyone with the link
    .everyone = Everyone in this hall
    .address = The link to this file
    .shared = Shared
    .theirs = Someone else’s
workshop-shared-with-you = Its maker has shared this with you. To change it, make a copy of your own.

## The editor

workshop-a-copy = A copy to change.
workshop-remove = Remove
workshop-redo = Redo
workshop-as-text = The file as text
workshop-file-menu = Share, download or delete
workshop-saved = Saved
    .not-yet = Saving…
workshop-offline = Your latest change is not saved yet. Keep this page open; trying again…
workshop-checks = Checks
workshop-sound = No problems. It is ready to play.
# $problem is a message about the file, which starts with a small letter.
workshop-fault = Problem on line { $line }: { $problem }
    .warning = Warning on line { $line }: { $problem }

## Print and play

print = Print
    .heading = Print and play
    .what = What to print
    .paper = Paper
    .a4 = A4 paper
    .letter = Letter paper
    .hint = Print at 100%, or choose “Save as PDF” for the printer.

## Importing

import-written = { $summary } It is in { $file }.
import-unknown = this is no file that can be imported; those are the JSON of One Page Dungeon or donjon, and CSV or xlsx whose header row has columns such as `name`, `life` or `price`
sheet-bad-quote = a cell that starts with a quotation mark must end with one, and any inside it must be doubled
sheet-too-large = a sheet can have at most { $rows } rows and { $columns } columns
workbook-too-big = unpacked, this workbook is larger than { $megabytes } MB; save just the one sheet as CSV
workbook-too-many-sheets = this workbook has more than { $limit } sheets; save just the one sheet as CSV
workbook-unreadable = this workbook is damaged, has a password, or is not xlsx; save it as xlsx or CSV

## Refusals

not-in-library = there is no such file in the library, or its maker has not shared it
not-your-file = only its maker can change this file; make a copy of your own
shelf-full = you have { $limit } files in the library; delete one to make room
library-full = this hall’s library is full
library-not-saved = the file could not be saved: { $cause }
changed-elsewhere = this file was changed in another window, so your last change was not made
bad-operation = that change does not fit the file as it is now
key-taken = something here is already called `{ $word }`
edit-as-text = the editor cannot make this change safely; make it in the file’s text
format-changed = this file’s `format` must stay `{ $word }`
