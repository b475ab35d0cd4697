"""Reading a long YAML text in pieces, so that after an edit only the piece that changed is parsed again.

A text is cut between the entries of its two outer levels. If every piece is sound YAML by itself, then no
cut fell inside a value. Whatever is at all unusual is left to be read whole.
"""
