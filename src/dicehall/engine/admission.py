"""What comes from outside the table: a character, or the changes to a file."""

from dicehall.engine.agenda import Command, StateT


class Admission(Command[StateT], frozen=True):
    """The hall plays it for a seat, once the GM or the host agrees. No seat can send one."""
