"""The guide's card on a table's page."""

import msgspec
from markupsafe import Markup

from dicehall.display.presenter import Presenter
from dicehall.engine import Command
from dicehall.tables.tutorial import TutorialProgress


def guide_card(presenter: Presenter, place: TutorialProgress | None, seat: int | None) -> Markup:
    if place is None or seat is None:
        return Markup()
    steps, step = place.guide.steps, place.step
    said = [each.says for each in steps[: place.number + 1] if each.says]
    move = step.move if step and step.seat == seat else None
    return presenter.render(
        "guide.html",
        says=said[-1] if step else "guide-farewell",
        number=len(said),
        total=sum(bool(each.says) for each in steps),
        over=step is None,
        move=move,
        command=msgspec.to_builtins(move) if isinstance(move, Command) else None,
        via=step.via if step and move else (),
    )
