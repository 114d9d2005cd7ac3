"""Sends a job to `action_stylize`: the two slots and the plain replies, not the whole conversation."""

import asyncio
from typing import Any

import aiohttp
import rasa
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from stylizer.errors import StylizerError
from stylizer.rasa.job import Job
from stylizer.rasa.names import ACTION, INTENSITY, PERSONA, RECORD
from stylizer.rasa.voices import Voice
from stylizer.style.result import Styled


async def run_remotely(
    endpoint: EndpointConfig, timeout: float, sender_id: str, voice: Voice, job: Job
) -> list[Styled]:
    """Raises StylizerError with a cause that quotes no reply."""
    call = {
        "next_action": ACTION,
        "sender_id": sender_id,
        "version": rasa.__version__,
        "tracker": {"sender_id": sender_id, "slots": {PERSONA: voice.persona, INTENSITY: voice.intensity}},
        "domain": {RECORD: job._asdict()},
    }
    try:
        answer = await asyncio.wait_for(endpoint.request(json=call), timeout)
    except asyncio.TimeoutError:
        raise StylizerError(f"{ACTION} did not answer within {timeout:g} s.") from None
    except ClientResponseError as error:
        hint = " Is it registered in the actions package?" if error.status == 404 else ""
        raise StylizerError(f"{ACTION} answered with HTTP {error.status}.{hint}") from None
    except aiohttp.ClientError as error:
        raise StylizerError(f"The action server cannot be reached ({type(error).__name__}).") from None
    try:
        return _results(answer["responses"], len(job.bubbles))
    except (KeyError, TypeError, ValueError):
        raise StylizerError(f"The answer to {ACTION} holds no styled replies.") from None


def _results(responses: list[dict[str, Any]], expected: int) -> list[Styled]:
    for response in responses:
        if "error" in response:
            raise StylizerError(f"{ACTION} failed: {response['error']}")
    if len(responses) != expected or not all(str.strip(response["text"]) for response in responses):
        raise ValueError
    return [
        Styled(each["text"], tuple(map(tuple, each["added"])), each["reason"], tuple(each["phrases"]))
        for each in responses
    ]
