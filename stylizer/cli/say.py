"""`stylizer say`: style one reply, or a stream of them."""

import io
import json
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from stylizer.errors import StylizerError
from stylizer.style.edits import Styled
from stylizer.style.options import INTENSITIES, METHODS

if TYPE_CHECKING:
    from stylizer.conversation.profile import Profile

MAX_LINE = 4_000_000
MAX_CONVERSATIONS = 1_000_000
_SURROGATE = re.compile("[\ud800-\udfff]")

Style = Callable[[dict[str, Any]], Styled]  # takes a line's keys


@click.command()
@click.argument("text", required=False)
@click.option("-p", "--persona", required=True, metavar="NAME_OR_FILE", help="See `stylizer personas`.")
@click.option("--intensity", type=click.Choice(INTENSITIES), help="normal, unless the bot has another.")
@click.option("--seed", type=int, help="The same seed gives the same output.")
@click.option(
    "--method",
    type=click.Choice(METHODS),
    help="`paper` is for study; its output is not fit to send.",
)
@click.option("--protect", multiple=True, metavar="TEXT", help="Keep this text whole. Repeatable.")
@click.option("--no-reword", is_flag=True, help="Keep every word, and only add.")
@click.option("--no-emoji", is_flag=True, help="Add no emoji.")
@click.option(
    "--bot",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The Rasa project that the replies belong to.",
)
@click.option("--jsonl", is_flag=True, help="Read objects with `text`; add `styled`, `edits` and more.")
def say(
    text: str | None,
    persona: str,
    jsonl: bool,
    bot: Path | None,
    no_reword: bool,
    no_emoji: bool,
    **options: Any,
) -> None:
    """Style TEXT or, without it, each line of standard input on its own."""
    from stylizer.conversation import PLAIN
    from stylizer.conversation.profile import Profile
    from stylizer.conversation.settings import Settings

    profile, words = Profile(Settings()), {}
    if bot:
        from stylizer.rasa.project.bot import read_bot

        profile, responses = read_bot(bot)
        words = {response.text: response.stylize for response in responses}
    options |= {"reword": False if no_reword else None, "emoji": False if no_emoji else None}
    options["protect"] = (*profile.settings.protect, *options["protect"])
    options["persona"] = PLAIN if persona.lower() == PLAIN else persona
    profile = profile.with_settings(**{name: value for name, value in options.items() if value is not None})
    profile.check(may_be_file=True)
    style = partial(_say, profile, words, {})
    if text is None:
        sys.exit(1 if _stream(style, jsonl) else 0)
    styled = style({"text": text})
    print(_json_line({"text": text}, styled) if jsonl else styled.text, flush=True)
    if styled.reason and sys.stderr.isatty():
        click.secho(f"Left plain: {styled.reason}.", dim=True, err=True)


def _say(
    profile: "Profile", owners_words: dict[str, bool | None], states: dict[str, Any], line: dict[str, Any]
) -> Styled:
    from stylizer.conversation.conversation import Conversation

    key = None if line.get("conversation") is None else str(line["conversation"])
    if key is not None and key not in states and len(states) >= MAX_CONVERSATIONS:
        raise StylizerError(f"Standard input is over the limit of {MAX_CONVERSATIONS:,} conversations.")
    conversation = Conversation(profile, None if key is None else states.get(key))
    if isinstance(line.get("user"), str):
        conversation.hear(line["user"])
    styled = conversation.say(line["text"], stylize=owners_words.get(line["text"]))
    if key is not None:
        states[key] = conversation.state
    return styled


def _stream(style: Style, jsonl: bool) -> int:
    """Answer each line as it arrives, and return how many were bad."""
    lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="surrogateescape")
    faults = 0
    for number, line in enumerate(iter(partial(lines.readline, MAX_LINE), ""), 1):
        if number == 1 and line.startswith("\udcff\udcfe"):
            raise StylizerError("Standard input is UTF-16. Save it as UTF-8.")
        fault = None
        if len(line) == MAX_LINE and not line.endswith("\n"):
            fault = f"it is over the limit of {MAX_LINE:,} characters, so it was copied unchanged"
            while line and not line.endswith("\n"):
                sys.stdout.write(line)
                line = lines.readline(MAX_LINE)
            answer = line.removesuffix("\n")
        elif not jsonl:
            answer = style({"text": line.removesuffix("\n")}).text
        elif line.isspace():
            continue
        else:
            answer, fault = _answer_json(style, line.removesuffix("\n"))
        print(answer, flush=True)
        if fault:
            faults += 1
            click.echo(f"Error: standard input, line {number}: {fault}.", err=True)
    return faults


def _answer_json(style: Style, line: str) -> tuple[str, str | None]:
    """The line to print, which keeps all that came in, and what was wrong with it, if anything."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        fault = f"not JSON ({getattr(error, 'msg', 'too deep or too large')})"
    else:
        if isinstance(record, dict) and isinstance(record.get("text"), str):
            return _json_line(record, style(record)), None
        fault = 'expected an object with a string under "text"'
    return json.dumps({"error": fault, "input": line}), fault


def _json_line(record: dict[str, Any], styled: Styled) -> str:
    answer = {**record, "styled": styled.text, "added": styled.added, "reason": styled.reason}
    answer["edits"] = [{"old": edit.old, "new": edit.new} for edit in styled.edits]
    line = json.dumps(answer, ensure_ascii=False)
    return json.dumps(answer) if _SURROGATE.search(line) else line  # half an emoji has no UTF-8
