## The library

workshop = Workshop
    .about = Make your own dungeons, boards and worlds, bring them in from other tools, and print them.
workshop-library = Your library
workshop-untitled = Untitled
workshop-upload = Bring your own file
    .about = One that you downloaded from a workshop, or wrote in YAML or JSON.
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
