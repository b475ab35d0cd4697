revising-update = Update this table from the workshop
    .about = Bring in what has changed in the file. All that the players have done stays, and they are told nothing.
    .nothing = The file has nothing new for this table.
    .clash = The table’s version stays, unless you tick it to take the file’s.
    .go = Update the table
    .done = The table is updated. Undo, at the table, takes it back.
revising-save = Save to the workshop
    .about = Write what you have added and changed at the table into your file. Its comments and your other edits stay. What the players have done is not written.
    .nothing = The file already has all that you have written at this table.
    .clash = The file’s version stays, unless you tick it to write the table’s.
    .go = Save
    .done = The file is saved.
revising-file = File
    .new = A new file
    .pick = Choose a file
    .compare = Compare
    .open = Open the file
    .none = None of your files is known to be this table’s. Choose the one that it plays, or save the table as a new file and edit that.
    .whole = The new file holds the whole adventure, and the table can be updated from it.
revising-rows =
    .plain = What would change
    .clash = Changed both at the table and in the file
    .held = What cannot be applied
    .made = What has changed
    .left = What was left as it is
revising-side =
    .table = At the table:
    .file = In the file:
    .added = New
    .removed = Removed
revising-more = More changes: { $count }
revising-would-break = With the rest as it is, this would cause a problem: { $problem }
revising-unsound = this table’s adventure would not make a sound file: { $problem }
revising-stale = the file has changed since this was shown, so nothing was done; look over the changes again
revising-told = { $saved ->
    [yes] Your changes are saved to the workshop.
   *[no] The table is updated from the workshop.
}
