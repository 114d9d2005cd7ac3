"""One action's messages on their way to be styled, in this process or in `action_stylize`."""

import logging
from typing import NamedTuple

from stylizer.errors import StylizerError
from stylizer.rasa.voices import Voice
from stylizer.style.result import Styled
from stylizer.style.stylizer import Stylizer

ONE_A_TURN = "one flourish a turn"
_SAMPLE = "Hello! Your table is booked for 7 pm. Is there anything else that I can do for you?"

logger = logging.getLogger(__name__)


class Bubble(NamedTuple):
    text: str
    protect: list[tuple[int, int]]


class Job(NamedTuple):
    bubbles: list[Bubble]
    history: list[list[str]]
    seed: int | None
    method: str


def run_job(stylizer: Stylizer, voice: Voice, job: Job) -> list[Styled]:
    """A result for each bubble; only the first that takes a flourish gets one."""
    results: list[Styled] = []
    for text, protect in job.bubbles:
        styled = stylizer.style(
            text,
            voice.persona,
            intensity=voice.intensity,
            seed=job.seed,
            method=job.method,
            protect=[(start, end) for start, end in protect],
            history=job.history,
        )
        results.append(styled)
        if styled.added:
            break
    return results + [Styled(text, reason=ONE_A_TURN) for text, _ in job.bubbles[len(results) :]]


def warm_up(stylizer: Stylizer, personas: list[str], method: str = "default") -> None:
    """Load personas and models now, so that no user's turn waits for them."""
    for persona in personas:
        try:
            stylizer.style(_SAMPLE, persona, method=method)
        except StylizerError as error:
            logger.warning("Replies in the persona %r will go out plain: %s", persona, error)
