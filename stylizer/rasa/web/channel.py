"""The input channel: its routes, and how an answer or a refusal goes out."""

import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from rasa.core.channels.channel import InputChannel, OutputChannel
from sanic import Blueprint, response
from sanic.request import Request

from stylizer.rasa.web.api import Api, Call
from stylizer.rasa.web.assets import Asset, build_assets
from stylizer.rasa.web.guard import Refusal, address_of, check_origin, check_rate, read_fields
from stylizer.rasa.web.options import WebOptions, read_options
from stylizer.rasa.web.rate_limit import RateLimit
from stylizer.rasa.web.visit import CHANNEL_NAME, OnMessage, WebOutput

logger = logging.getLogger(__name__)

REQUESTS_PER_MINUTE = 3000  # from one address, which may be a whole office
BYTES_PER_CHARACTER = 12  # an emoji as two JSON escapes
ENVELOPE_BYTES = 1024

Handler = Callable[[Request], Coroutine[Any, Any, Any]]


class WebChannel(InputChannel):
    @classmethod
    def name(cls) -> str:
        return CHANNEL_NAME

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "WebChannel":
        return cls(read_options(credentials))

    def __init__(self, options: WebOptions) -> None:
        self.options = options
        self._requests = RateLimit(REQUESTS_PER_MINUTE)

    def get_output_channel(self) -> OutputChannel:
        return WebOutput()

    def blueprint(self, on_new_message: OnMessage) -> Blueprint:
        blueprint = Blueprint("stylizer_web")
        for path, asset in build_assets(self.options.demo_page).items():
            blueprint.add_route(_serving(asset), f"/{path}", ["GET", "HEAD"], name=f"file_{path}")
        api = Api(self.options, on_new_message)
        for endpoint in (api.start, api.state, api.choose, api.send, api.compare):
            name = endpoint.__name__
            # Streamed, or Sanic would take in 100 MB before we could refuse it.
            blueprint.add_route(self._guarding(endpoint), f"/{name}", ["POST"], name=name, stream=True)
        return blueprint

    def _guarding(self, endpoint: Callable[[Call], Awaitable[Any]]) -> Handler:
        max_bytes = self.options.max_message_length * BYTES_PER_CHARACTER + ENVELOPE_BYTES

        async def handle(request: Request) -> Any:
            headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
            try:
                headers |= check_origin(request, self.options.allowed_origins)
                check_rate(self._requests, address_of(request))
                fields = await read_fields(request, max_bytes)
                if not request.app.ctx.agent.is_ready():
                    raise Refusal(503, "The bot has no model. Run `rasa train`.")
                answer = await endpoint(Call(request.app.ctx.agent, address_of(request), fields))
            except Refusal as refusal:
                if refusal.status in (403, 503):  # the owner's to fix, and the widget cannot show why
                    logger.warning("Refused a chat request. %s", refusal)
                return response.json({"error": str(refusal)}, refusal.status, headers | refusal.headers)
            if isinstance(answer, dict):
                return response.HTTPResponse(json.dumps(answer), 200, headers, "application/json")
            headers["X-Accel-Buffering"] = "no"  # nginx would hold back the first bubbles
            stream = await request.respond(headers=headers, content_type="application/x-ndjson")
            async for line in answer:
                await stream.send(json.dumps(line) + "\n")
            return await stream.eof()

        return handle


def _serving(asset: Asset) -> Handler:
    async def handle(request: Request) -> response.HTTPResponse:
        if request.path.endswith(f"/{CHANNEL_NAME}"):  # the page's relative addresses need the slash
            return response.redirect(f"{CHANNEL_NAME}/")
        return asset.answer(request)

    return handle
