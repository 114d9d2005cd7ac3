import pytest
from rasa.shared.exceptions import InvalidConfigException

from stylizer.rasa.web.api import STARTS_PER_MINUTE
from stylizer.rasa.web.assets import build_assets
from stylizer.rasa.web.channel import REQUESTS_PER_MINUTE
from stylizer.rasa.web.options import WIDGET_ATTRIBUTES, read_options
from stylizer.rasa.web.transcript import MAX_HISTORY
from tests.web.docs import MANUAL


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Shop.example/", "https://shop.example"),
        ("https://shop.example:443", "https://shop.example"),
        ("http://localhost:3000", "http://localhost:3000"),
        ("http://[::1]:3000", "http://[::1]:3000"),
        ("https://café.example", "https://xn--caf-dma.example"),
    ],
)
def test_origins_are_read_as_a_browser_spells_them(typed, origin):
    assert read_options({"allowed_origins": [typed]}).allowed_origins == {origin}
    assert read_options({"allowed_origins": typed}).allowed_origins == {origin}


@pytest.mark.parametrize(
    "entry",
    [
        {"allowed_origin": []},
        {"allowed_origins": ["*"]},
        {"allowed_origins": ["https://*.example"]},
        {"allowed_origins": ["shop.example"]},
        {"allowed_origins": ["https://shop.example/cart"]},
        {"allowed_origins": ["https://shop.example:port"]},
        {"max_message_length": 0},
        {"messages_per_minute": True},
        {"demo_page": {"onload": "x"}},
        {"demo_page": {"color": None}},
    ],
)
def test_a_wrong_option_is_named(entry):
    with pytest.raises(InvalidConfigException, match=next(iter(entry))):
        read_options(entry)


@pytest.mark.parametrize("off", [False, "no", "off"])
def test_the_demo_page_can_be_left_out(off):
    assert list(build_assets(read_options({"demo_page": off}).demo_page)) == ["widget.js"]


def test_the_manual_states_the_defaults_and_limits():
    options = read_options(None)
    assert options.allowed_origins == set()
    assert f"| `max_message_length` | `{options.max_message_length}` |" in MANUAL
    assert f"| `messages_per_minute` | `{options.messages_per_minute}` |" in MANUAL
    assert f"start {STARTS_PER_MINUTE} conversations and make {REQUESTS_PER_MINUTE:,} requests" in MANUAL
    assert f"last {MAX_HISTORY} messages" in MANUAL
    assert all(f"| `data-{name}` |" in MANUAL for name in WIDGET_ATTRIBUTES)
