"""The most that may be done to a reply. Play needs evidence; doubt gives courtesy."""

from typing import NamedTuple

from stylizer.store.phrase import Phrase
from stylizer.style.options import Context
from stylizer.text.labels import Gravity
from stylizer.text.reading import Reading

_ALWAYS_PLAIN = {"grave": "grave", "serious": "a serious subject", "secret": "about a credential"}
_PLEASANTRIES = frozenset(("greet", "thank", "part", "assist", "acknowledge"))
_UNHAPPY = frozenset(("fail", "apologise", "comfort"))
_GOOD_NEWS = frozenset(("succeed", "offer"))
_LONGEST_PLEASANTRY = 24  # words


class Register(NamedTuple):
    gravity: Gravity  # a phrase that lists this one may be used
    left_out: frozenset[str] = frozenset()  # sites
    is_in_doubt: bool = False  # the reply is light, but not known to be harmless
    may_be_glad: bool = False  # that something was done

    def allows(self, phrase: Phrase) -> bool:
        if "success" in phrase.fits and not self.may_be_glad:
            return False
        if phrase.fits or phrase.site != "opener" or self.gravity != "sober":
            return self.gravity in phrase.gravities
        # A mined opener is calm unless it is only for good news.
        is_listed = "sober" in phrase.gravities or self.is_in_doubt and "light" in phrase.gravities
        return is_listed and not phrase.acts <= _GOOD_NEWS


PLAYFUL = Register("light", may_be_glad=True)
COURTEOUS = Register("sober", frozenset(("address", "aside", "closer", "emoji")))
IN_DOUBT = COURTEOUS._replace(is_in_doubt=True)
REGRETFUL = COURTEOUS._replace(gravity="bad_news")


def why_plain(reading: Reading, context: Context) -> str | None:
    if context.is_vouched_for:
        return None
    if not reading.is_english:
        return "not English"
    if reading.gravity in _ALWAYS_PLAIN:
        return _ALWAYS_PLAIN[reading.gravity]
    if context.setting in (None, "painful") and reading.may_be_grave("grave_alone"):
        return _ALWAYS_PLAIN["serious"]  # nothing is known that would explain it away
    return "a painful trade" if context.setting == "painful" and not _is_pleasantry(reading) else None


def register_of(reading: Reading, context: Context) -> Register:
    comforts = any(it.act == "comfort" and it.confidence > 0.8 for it in reading.sentences)
    if (
        reading.gravity == "bad_news" or comforts and reading.gravity != "light"
    ) and not context.is_vouched_for:
        return REGRETFUL
    if context.is_subdued or any(sentence.act in _UNHAPPY for sentence in reading.sentences):
        return COURTEOUS
    if context.setting in ("earnest", "painful") or reading.gravity != "light":
        is_routine = context.setting == "earnest" and reading.gravity == "light"
        return COURTEOUS._replace(may_be_glad=is_routine or context.setting == "everyday")
    # An everyday bot, too, may have a reply on something else.
    is_in_keeping = (context.setting or context.is_everyday) and (
        reading.subject.painful < 0.5 or _only_does(reading, _PLEASANTRIES)
    )
    return PLAYFUL if reading.is_everyday or is_in_keeping else IN_DOUBT


def _is_pleasantry(reading: Reading) -> bool:
    """A greeting, thanks or an offer of help, which any bot might say."""
    is_generic = reading.subject.painful < 0.6 and len(reading.words) <= _LONGEST_PLEASANTRY
    return is_generic and _only_does(reading, _PLEASANTRIES)


def _only_does(reading: Reading, acts: frozenset[str]) -> bool:
    return all(sentence.act in acts for sentence in reading.sentences)
