## Saved tables that cannot be read

table-damaged = this table’s save is damaged: { $part ->
    [content] what it was set up with cannot be read
    [company] the record of who sits at it cannot be read
    [move] move { $move } cannot be read
   *[earlier] an earlier move cannot be read
}
table-not-upgraded = this table is from an older Dicehall and has not been brought up to date; it is untouched, and the hall tries again each time it starts
