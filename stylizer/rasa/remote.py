"""Sends replies to `action_stylize`, with the conversation's state and none of the user's messages."""

import asyncio
from typing import Any

import aiohttp
import rasa
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from stylizer.conversation import Styled, handover
from stylizer.conversation.conversation import Conversation
from stylizer.conversation.reply import Reply
from stylizer.errors import StylizerError
from stylizer.rasa.names import ACTION, RECORD


async def style_remotely(
    endpoint: EndpointConfig, sender_id: str, conversation: Conversation, replies: list[Reply]
) -> tuple[list[Styled], dict[str, Any]]:
    """The styled replies and the new state. Raises StylizerError with a cause that quotes no reply."""
    call = {
        "next_action": ACTION,
        "sender_id": sender_id,
        "version": rasa.__version__,
        "tracker": {"sender_id": sender_id, "slots": {}},
        "domain": {RECORD: handover.pack(conversation, replies)},
    }
    timeout = conversation.profile.settings.timeout
    try:
        (answer,) = (await asyncio.wait_for(endpoint.request(json=call), timeout))["responses"]
        if "error" in answer:
            raise StylizerError(f"{ACTION} failed: {answer['error']}")
        return handover.unpack(answer[RECORD], replies)
    except asyncio.TimeoutError:
        raise StylizerError(f"{ACTION} did not answer within {timeout:g} s.") from None
    except ClientResponseError as error:
        hint = " Is it registered in the actions package?" if error.status == 404 else ""
        raise StylizerError(f"{ACTION} answered with HTTP {error.status}.{hint}") from None
    except aiohttp.ClientError as error:
        raise StylizerError(f"The action server cannot be reached ({type(error).__name__}).") from None
    except (KeyError, TypeError, ValueError):
        raise StylizerError(f"The answer to {ACTION} holds no styled replies.") from None
