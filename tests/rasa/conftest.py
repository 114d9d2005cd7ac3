import os

import pytest

from bot.project import model_path
from tests.rasa.embedded import EmbeddedBot
from tests.rasa.harness import Bot, routes_project, scratch_folder

os.environ["RASA_TELEMETRY_ENABLED"] = "false"


@pytest.fixture(scope="session", autouse=True)
def no_personal_personas():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(scratch_folder()))
        patch.delenv("STYLIZER_PERSONAS", raising=False)
        yield


@pytest.fixture(scope="session")
def server():
    """The routes bot behind Rasa's HTTP server, styled by action_stylize."""
    with Bot(routes_project(), api=True) as bot:
        yield bot


@pytest.fixture(scope="session")
def embed(server):
    """Makes the same bot in this process, with the given nlg options."""
    return lambda **options: EmbeddedBot(model_path(server.project), server.action_port, **options)


@pytest.fixture(scope="session")
def in_process(embed):
    return embed()


@pytest.fixture(params=["server", "in_process"])
def chat(request):
    """A new conversation, once through action_stylize and once styled in Rasa's process."""
    return request.getfixturevalue(request.param).chat()


@pytest.fixture
def voiced(chat):
    chat.set_slot("persona", "politician")
    return chat
