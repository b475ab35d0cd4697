## Saved tables that cannot be read

table-damaged = this table’s save is damaged: { $part ->
    [content] what it was set up with cannot be read
    [company] the record of its seats and chat cannot be read
    [move] move { $move } cannot be read
   *[earlier] an earlier move cannot be read
}
table-not-upgraded = this table is from an older Dicehall and has not been brought up to date; it is untouched, and the hall tries again each time it starts
data-unreadable = the hall’s database cannot be read ({ $cause }); whoever runs the hall can restore tables from the `backups` folder into a new data folder
damage = This table needs repair
    .none = Nothing is wrong with this table’s save
    .ask-host = The table’s host, or whoever runs the hall, can repair it by opening it.
    .hopeless = It has no position that can be read, and no good backup. If a newer Dicehall saved it, upgrade and it will open.
    .kept = Everyone keeps their seat and link. A copy of the damaged save is kept with the backups.
repair-position = The last good position
    .hint = A replay or an undo steps over any earlier moves that cannot be read.
    .button = Repair and play on
repair-backup = The backup of evening { $evening }
    .button = Go back to this backup
repair-keeps = The game goes on from where you left it.
repair-loses = The game goes on from move { $move }. Moves lost: { $lost }.
remark-repaired = { $name } had the table’s damaged save repaired.
nothing-to-repair = this table has already been repaired, or cannot be repaired that way
export-last-good = Add --last-good to save it as it was after move { $move }.
export-salvaged = The file has the game as it was after move { $move }.
export-backup = Its latest good backup is { $file }

## Backups

backup-not-verified = the backup did not read back as it was written, so the evening has not been ended; the disk may be failing
backups-not-deleted = the table is deleted, but its backups could not be ({ $cause })
emptied = The hall’s saved games are missing
    .operator = Its database was found empty or gone, so a new one was started. Put back your copy of the data folder while the hall is closed, or restore each table from its latest file in { $folder }
    .visitor = Its database was found empty or gone. Whoever runs the hall may be able to restore your tables from backups.
    .dismiss = Hide this notice

## The game master’s notes

notes-changed-elsewhere = the notes were changed in another window; copy what you typed, and reload the page
notes-merged = Saved. The notes had changed in another window, so both texts were kept: what you typed here is at the end.
notes-unsaved = Not saved.
