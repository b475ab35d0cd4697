"""A character who comes from outside the table."""

from dicehall.engine.agenda import Command, StateT


class Admission(Command[StateT], frozen=True):
    """The hall plays it for a seat, once the GM or the host agrees. No seat can send one."""
