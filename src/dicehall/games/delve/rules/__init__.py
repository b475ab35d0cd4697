"""The rules of Three Lives, clause by clause. The clause ids are those of `rulebook/en.md`."""
