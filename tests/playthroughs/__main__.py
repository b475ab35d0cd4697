"""Rewrite the playthroughs by today's rules. To add one, start a `.txt` file here with a `game` line.

A recorded move that is no longer allowed is left out, and bots finish the game.
"""

from tests.playthroughs.transcript import FILES, Transcript, read

for path in FILES:
    setup, moves = read(path)
    transcript = Transcript(*setup)
    dropped = sum(not transcript.replay(seat, move) for seat, move in moves)
    transcript.finish()
    changed = transcript.text() != path.read_text(encoding="utf-8")
    path.write_text(transcript.text(), encoding="utf-8", newline="\n")
    print(f"{path.name}: {'rewritten' if changed else 'the same'}, {dropped} of {len(moves)} moves left out")
