"""`stylizer review`: decide on phrases, by options or one by one."""

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from stylizer.cli.output import counted, describe_statuses, warn
from stylizer.errors import StylizerError
from stylizer.store.phrase import SITES, Phrase, Status

if TYPE_CHECKING:
    from stylizer.store.reviewing import Review

_ANSWERS: dict[str, Status] = {"a": "approved", "b": "blocked", "l": "pending"}
_KEYS = """\
a  approve it
l  leave it unused, and do not ask again
b  block it, and every longer phrase that contains it
s  skip it for now
q  quit; each answer is saved at once"""


@click.command()
@click.argument("name", metavar="NAME_OR_FILE")
@click.option("--approve", multiple=True, metavar="PHRASE", help="Let the persona use a phrase that it has.")
@click.option("--block", multiple=True, metavar="PHRASE", help="Never add it, nor a phrase that contains it.")
@click.option("--add", multiple=True, metavar="PHRASE", help="Add a phrase of your own, as it is punctuated.")
@click.option("--undo", multiple=True, metavar="PHRASE", help="Drop your decision on it.")
@click.option("--site", type=click.Choice(SITES), help="Where the approved or added phrases go.")
@click.option("--acts", metavar="LIST", help="The acts that they suit, or `all`.")
@click.option("--forms", metavar="LIST", help="The forms of sentence that they suit, or `all`.")
@click.option("--fits", metavar="LIST", help="Their meanings or situations; see `stylizer meanings`.")
@click.option("--gravities", metavar="LIST", help="The gravities that they suit.")
@click.option("--strength", metavar="LEVEL", help="mild, marked, or loud (only at bold intensity).")
def review(
    name: str,
    approve: tuple[str, ...],
    block: tuple[str, ...],
    add: tuple[str, ...],
    undo: tuple[str, ...],
    **cells: str | None,
) -> None:
    """Step through a persona's pending phrases or, with options, decide without prompts.

    The first four options can be repeated. Decisions go to a review file, which outlasts relearning.
    """
    from stylizer.store.reviewing import Review

    changes = {column: cell for column, cell in cells.items() if cell is not None}
    if changes and not (approve or add):
        raise click.UsageError(f"--{next(iter(changes))} goes with --approve or --add.")
    session = Review(name)
    if approve or block or add or undo:
        try:
            decisions = [
                *(_approved(session, text, changes, adding=False) for text in approve),
                *(_approved(session, text, changes, adding=True) for text in add),
                *(_blocked(session, text) for text in block),
            ]
        except StylizerError as error:
            raise StylizerError(f"Nothing was changed: {error}.") from error
        _record(session, decisions, undo)
        for decision in decisions:
            if session.phrases[decision.key].status == "approved":
                click.echo(_in_use(decision))
    else:
        _step_through(session)
    click.echo(f"{describe_statuses(session.phrases.values())}.")
    if session.file.exists():
        click.echo(f"Your decisions are in {session.file}")


def _blocked(session: "Review", text: str) -> Phrase:
    from stylizer.store.review import phrase_of

    typed = phrase_of({"status": "blocked", "phrase": text})
    return replace(session.phrases.get(typed.key, typed), status="blocked")


def _approved(session: "Review", text: str, changes: dict[str, str], *, adding: bool) -> Phrase:
    from stylizer.store.review import cells_of, fitting_names, is_described, phrase_of

    typed = phrase_of({"status": "pending", "phrase": text})
    phrase = session.phrases.get(typed.key)
    if not (phrase or adding):
        raise StylizerError(f"the persona has no phrase {typed.text!r}. Give it with --add")
    if not (phrase and is_described(phrase)):
        phrase = _guessed(typed.text)
    elif adding and not typed.text[-1].isalnum():  # typed with punctuation of its own
        phrase = replace(phrase, text=typed.text)
    cells = cells_of(replace(phrase, status="approved"))
    if fit := changes.get("fits", "").lower().replace(",", " ").split()[:1]:
        changes = {"site": next((site for site in SITES if fit[0] in fitting_names(site)), "swap"), **changes}
    if changes.get("site", phrase.site) != phrase.site:  # its punctuation and fit were for another place
        cells |= {"phrase": typed.text, "acts": "all", "forms": "all", "fits": "", "topical": "no"}
    return phrase_of(cells | changes)


def _guessed(text: str) -> Phrase:
    from stylizer.learn.vetting import describe

    phrase = describe(text)
    # A guess is not enough to put a phrase on a sober reply or bad news; --gravities does that.
    return replace(phrase, gravities=phrase.gravities & {"light"} or phrase.gravities)


def _record(session: "Review", decisions: list[Phrase], undo: tuple[str, ...] = ()) -> None:
    from stylizer.style.inventory import is_for_a_crowd

    before = session.phrases
    session.record(decisions, undo)
    for text in undo:
        click.echo(f"Dropped your decision on {text!r}.")
    for decision in decisions:
        if decision.status == "blocked":
            click.echo(f"Blocked {decision.text!r}.")
        elif part := session.blocked_part(decision):
            warn(f"{decision.text!r} stays blocked, as it contains {part!r}. Approve or --undo that first.")
        elif is_for_a_crowd(decision):
            warn(
                f"{decision.text!r} will not be used: it speaks to a crowd, and each reply goes to one user."
            )
        elif decision.status == "approved":
            click.echo(f"Approved {decision.text!r}.")
    decided = {decision.key for decision in decisions}
    lost = [
        repr(phrase.text)
        for key, phrase in session.phrases.items()
        if phrase.status == "blocked"
        and key not in decided
        and key in before
        and before[key].status == "approved"
    ]
    if lost:
        click.echo(f"That also blocks {counted(len(lost), 'approved phrase')}: {', '.join(lost)}")


def _in_use(phrase: Phrase) -> str:
    from stylizer.store.review import cells_of
    from stylizer.style.example import example_of

    cells = cells_of(phrase)
    fit = f"{phrase.site}, {cells['strength']}{', only on its topic' * phrase.topical}"
    where = "fits" if phrase.fits else "acts"
    return f"  {example_of(phrase)}\n  {fit}; gravities: {cells['gravities']}; {where}: {cells[where]}"


def _step_through(session: "Review") -> None:
    queue = session.undecided()
    click.echo(_KEYS if queue else "No phrase is waiting. To add your own, use --add PHRASE.")
    for number, phrase in enumerate(queue, 1):
        if session.phrases[phrase.key].status != "pending":  # an earlier answer blocked it
            continue
        counts = f"support {phrase.authors:,}, {counted(phrase.uses, 'use')}"
        click.echo(f"\n{number}/{len(queue)}  {click.style(phrase.text, bold=True)}  ({counts})")
        click.echo(_in_use(phrase))
        answer = _ask()
        if answer == "q":
            return
        if answer in _ANSWERS:
            _record(session, [replace(phrase, status=_ANSWERS[answer])])


def _ask() -> str:
    words = ("approve", "leave", "block", "skip", "quit")
    try:
        while True:
            answer = click.prompt(", ".join(f"[{word[0]}]{word[1:]}" for word in words), default="s")
            if (answer := answer.strip().lower()) and any(word.startswith(answer) for word in words):
                return answer[0]
    except click.Abort:  # Ctrl-C, or the end of the input
        click.echo()
        return "q"
