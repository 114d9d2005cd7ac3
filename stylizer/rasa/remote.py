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
from stylizer.style.check import only_adds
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
        return _results(answer["responses"], job)
    except asyncio.TimeoutError:
        raise StylizerError(f"{ACTION} did not answer within {timeout:g} s.") from None
    except ClientResponseError as error:
        hint = " Is it registered in the actions package?" if error.status == 404 else ""
        raise StylizerError(f"{ACTION} answered with HTTP {error.status}.{hint}") from None
    except aiohttp.ClientError as error:
        raise StylizerError(f"The action server cannot be reached ({type(error).__name__}).") from None
    except (KeyError, TypeError, ValueError):
        raise StylizerError(f"The answer to {ACTION} holds no styled replies.") from None


def _results(responses: list[dict[str, Any]], job: Job) -> list[Styled]:
    for response in responses:
        if "error" in response:
            raise StylizerError(f"{ACTION} failed: {response['error']}")
    results = [
        Styled(each["text"], tuple(map(tuple, each["added"])), each["reason"], tuple(each["phrases"]))
        for each in responses
    ]
    # Middleware on the action server may rewrite what an action says.
    for bubble, styled in zip(job.bubbles, results, strict=True):
        if styled.text != bubble.text and not only_adds(bubble.text, styled, bubble.protect):
            raise ValueError
    return results
