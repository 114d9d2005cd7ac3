"""The roles that a phrase can play. Vetting picks a role, and the role says where the phrase fits."""

from dataclasses import dataclass
from typing import cast

from stylizer.store.phrase import Phrase, Site, Status
from stylizer.text.labels import ACTS, FORMS, Act, Form, Gravity

_ALL_FORMS = " ".join(FORMS)
_CALM = "light sober"  # for the courteous register too
_EVERYDAY = " ".join(act for act in ACTS if act not in ("fail", "apologise", "comfort"))


@dataclass(frozen=True)
class Role:
    site: Site
    acts: str
    forms: str = _ALL_FORMS
    gravities: str = "light"
    mark: str = ""  # the punctuation that follows it
    topical: bool = False

    def phrase(self, text: str, status: Status, strength: int) -> Phrase:
        acts = cast(frozenset[Act], frozenset(self.acts.split()))
        forms = cast(frozenset[Form], frozenset(self.forms.split()))
        gravities = cast(frozenset[Gravity], frozenset(self.gravities.split()))
        return Phrase(text, status, self.site, acts, forms, gravities, strength, self.topical)


ROLES = {
    "address": Role("address", " ".join(ACTS)),
    "before_fact": Role("opener", "inform offer", "statement", _CALM, mark=","),
    "before_statement": Role(
        "opener", _EVERYDAY.replace("greet", "").replace("part", ""), "statement", _CALM, mark=","
    ),
    "before_rule": Role("opener", "inform", "rule", _CALM, mark=":"),
    "before_result": Role("opener", "succeed offer", "statement", mark=":"),
    "announcement": Role("opener", "succeed", "statement", mark=":"),
    "before_question": Role("opener", "ask offer assist", "question", _CALM, mark=":"),
    "plea": Role("opener", "ask instruct confirm offer", "question command", _CALM, mark=","),
    "before_request": Role("opener", "ask confirm", "question request", _CALM, mark=","),
    "regret": Role("opener", "fail", "statement", "bad_news", mark=","),
    "cheer": Role("aside", "succeed", mark="!"),
    "reveal": Role("aside", "offer", "statement", mark="!"),
    "ready_to_ask": Role("aside", "ask", "question", mark="!"),
    "invite_answer": Role("closer", "ask", mark="!"),
    "invite_choice": Role("closer", "offer", "question", mark="!"),
    "celebrate": Role("closer", "succeed", mark="!"),
    "welcome": Role("closer", "greet", mark="!"),
    "gratitude": Role("closer", "thank", mark="!"),
    "service": Role("closer", "assist", mark="!"),
    "encourage": Role("closer", "instruct", "command", mark="!"),
    "farewell": Role("closer", "part", mark="!"),
    "degree": Role("intensifier", _EVERYDAY, "predicate attributive"),
    "predicate_degree": Role("intensifier", _EVERYDAY, "predicate"),
    "success_emoji": Role("emoji", "succeed"),
    "happy_emoji": Role("emoji", "succeed greet thank part"),
    "topic_emoji": Role("emoji", _EVERYDAY, topical=True),
}
