"""One page that shows each of a bot's responses in each persona."""

from collections import Counter
from html import escape
from pathlib import Path
from string import Template

from stylizer.conversation import Styled
from stylizer.conversation.conversation import Conversation
from stylizer.conversation.profile import Profile
from stylizer.rasa.project.bot import Response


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
        setting=profile.describe(),
        heads=heads,
        rows="\n".join(rows),
    )


def _column(responses: list[Response], profile: Profile, persona: str) -> list[Styled]:
    """Each response as the first of a conversation."""
    voiced = profile.with_settings(persona=persona, seed=profile.settings.seed or 0)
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
    for (start, end), edit in zip(styled.added, styled.edits, strict=True):
        old = f"<del>{escape(edit.old)}</del> " if edit.old else ""
        parts += [escape(styled.text[done:start]), f"{old}<mark>{escape(styled.text[start:end])}</mark>"]
        done = end
    return f"<td>{''.join(parts)}{escape(styled.text[done:])}</td>"
