"""One page that shows each of a bot's responses in each persona."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from stylizer.conversation import Styled
from stylizer.conversation.conversation import Conversation
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import owners_word
from stylizer.conversation.settings import Settings, read_settings
from stylizer.rasa.names import NLG_CLASS
from stylizer.rasa.project.files import ProjectFile

_STYLING_OPTIONS = ("intensity", "seed", "method", "protect", "allowed", "folders")


class Response(NamedTuple):
    name: str
    text: str
    stylize: bool | None


def responses_in(files: list[ProjectFile]) -> Iterator[Response]:
    """Every variation; its text is empty if it is only an image, buttons or a payload."""
    for file in files:
        for name, variations in file.section("responses", dict).items():
            for variation in variations if isinstance(variations, list) else [variations]:
                fields = variation if isinstance(variation, dict) else {"text": variation}
                text = "" if fields.get("text") is None else _join_surrogates(str(fields["text"]))
                yield Response(_join_surrogates(str(name)), text, owners_word(fields.get("metadata")))


def settings_of(folder: Path, endpoints: ProjectFile) -> Settings:
    """What the bot would style with, were it started in `folder`."""
    nlg = endpoints.section("nlg", dict)
    nlg = nlg if nlg.get("type") == NLG_CLASS else {}
    options = {name: _expand(nlg[name]) for name in _STYLING_OPTIONS if nlg.get(name) is not None}
    folders = options.get("folders", [])
    listed = folders if isinstance(folders, list) else [folders]
    options["folders"] = [str(folder / Path(str(each)).expanduser()) for each in listed]
    settings = read_settings(options)
    return replace(settings, folders=(*settings.folders, str(folder / "personas")))


def render(title: str, responses: list[Response], profile: Profile, personas: list[str]) -> str:
    columns = [_column(responses, profile, persona) for persona in personas]
    heads = "".join(map(_head, personas, columns))
    rows = (
        f'<tr><th scope="row"><code>{escape(response.name)}</code><p>{escape(response.text)}</p></th>'
        f"{''.join(map(_cell, results))}</tr>"
        for response, *results in zip(responses, *columns, strict=True)
    )
    page = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    return page.substitute(
        title=escape(title),
        count=f"{len(responses):,}",
        intensity=profile.settings.intensity,
        heads=heads,
        rows="\n".join(rows),
    )


def _column(responses: list[Response], profile: Profile, persona: str) -> list[Styled]:
    """Each response as the first of a conversation."""
    voiced = Profile(
        replace(profile.settings, persona=persona, seed=profile.settings.seed or 0), profile.styler
    )
    voiced.check(may_be_file=True)
    return [
        Conversation(voiced).say(text, stylize=stylize) if text.strip() else Styled(text, reason="no text")
        for _, text, stylize in responses
    ]


def _head(persona: str, results: list[Styled]) -> str:
    reasons = Counter(styled.reason for styled in results if styled.reason)
    counts = [f"{len(results) - reasons.total()} styled", *(f"{n} {why}" for why, n in reasons.most_common())]
    return f'<th scope="col">{escape(persona)}<small>{escape(" · ".join(counts))}</small></th>'


def _cell(styled: Styled) -> str:
    if styled.reason:
        return f'<td class="plain">Stays plain: {escape(styled.reason)}</td>'
    parts, done = [], 0
    for start, end in styled.added:
        parts += [escape(styled.text[done:start]), f"<mark>{escape(styled.text[start:end])}</mark>"]
        done = end
    return f"<td>{''.join(parts)}{escape(styled.text[done:])}</td>"


def _expand(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_expand, value))
    return os.path.expandvars(value) if isinstance(value, str) else value


def _join_surrogates(text: str) -> str:
    """Rasa writes an emoji in YAML as two escapes, and joins them when it reads."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
