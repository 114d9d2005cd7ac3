"""The words for what a sentence does, how it is built, and how grave a reply is."""

from typing import Literal, get_args

Act = Literal[
    "greet",
    "ask",
    "instruct",
    "offer",
    "assist",
    "confirm",
    "inform",
    "succeed",
    "fail",
    "apologise",
    "thank",
    "part",
    "acknowledge",
    "chat",
    "comfort",
]
Form = Literal[
    "statement",
    "rule",  # a statement with something to stress: "Pets are not allowed."
    "question",
    "command",
    "request",  # a question or command that has its own courtesy: "Please sign in."
    "fragment",
    "predicate",  # for an intensifier: "it is nice"
    "attributive",  # "a nice room"
]
Gravity = Literal["light", "sober", "serious", "secret", "bad_news", "grave"]
Setting = Literal["everyday", "earnest", "painful"]  # what a bot, or a reply, is about

ACTS: tuple[Act, ...] = get_args(Act)
FORMS: tuple[Form, ...] = get_args(Form)
GRAVITIES: tuple[Gravity, ...] = get_args(Gravity)
SETTINGS: tuple[Setting, ...] = get_args(Setting)
