"""The time of a REST turn with the plugin, beside the same bot without it, at equal history."""

import argparse
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.replies import replies
from bot.project import train, write_yaml
from tests.rasa.harness import Bot, Chat, copy_project, scratch_folder, stylizer

ACTIONS = {"one": 1, "three": 3}
MESSAGES = {
    "one": ["tell me one thing", "what is new", "I have a question about my order", "go on"],
    "three": ["give me three facts", "list three please", "say three more for me now", "three"],
}
FIRST_TURNS, LONG_CONVERSATIONS, AROUND_100 = 200, 2, range(93, 108)


def light_project(texts: list[str]) -> Path:
    """The lightest bot that Rasa can run, so that the plugin's share is at its largest."""
    project = scratch_folder()
    (project / "data").mkdir()
    pipeline = ("WhitespaceTokenizer", "CountVectorsFeaturizer", "LogisticRegressionClassifier")
    responses = {f"utter_{n}": [{"text": text} for text in texts[n::3]] for n in range(3)}
    nlu = [{"intent": name, "examples": "".join(f"- {m}\n" for m in said)} for name, said in MESSAGES.items()]
    rules = [
        {"rule": name, "steps": [{"intent": name}, *({"action": f"utter_{n}"} for n in range(count))]}
        for name, count in ACTIONS.items()
    ]
    files = {
        "config": {
            "assistant_id": "light",
            "language": "en",
            "pipeline": [{"name": name} for name in pipeline],
            "policies": [{"name": "RulePolicy"}],
        },
        "domain": {"intents": list(ACTIONS), "responses": responses},
        "endpoints": {"action_endpoint": {"url": "http://127.0.0.1:5055/webhook"}},
        "data/nlu": {"nlu": nlu},
        "data/rules": {"rules": rules},
    }
    for name, content in files.items():
        write_yaml(project / f"{name}.yml", content)
    return project


def timed(chats: list[Chat], message: str, bubbles: int) -> list[float]:
    """One turn on each bot, back to back, so that all meet the same load."""
    times = []
    for chat in chats:
        start = perf_counter()
        answer = chat.say(message)
        times.append(1000 * (perf_counter() - start))
        assert len(answer) >= bubbles
    return times


def measure(bots: list[Bot], intent: str) -> dict[str, list[list[float]]]:
    messages, bubbles = cycle(MESSAGES[intent]), ACTIONS[intent]
    first = [timed([bot.chat() for bot in bots], next(messages), bubbles) for _ in range(FIRST_TURNS)]
    late = []
    for _ in range(LONG_CONVERSATIONS):
        chats = [bot.chat() for bot in bots]
        late += [timed(chats, next(messages), bubbles) for _ in range(AROUND_100.stop)][AROUND_100.start :]
    return {"1": first, "100": late}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    texts = [it.text for it in replies(parser.parse_args().data, "dev", Random(0)) if "{" not in it.text]
    # Rasa's own time grows with the number of variations.
    without = light_project([text for text in texts if "}" not in text][:60])
    wired = copy_project(without)
    assert stylizer("init", wired, "--action-server").returncode == 0
    train(without)
    train(wired)
    voice = {"persona": "politician"}
    with (
        Bot(without, actions=False) as baseline,
        Bot(wired, nlg={**voice, "url": None}, actions=False) as in_process,
        Bot(wired, nlg=voice) as remote,
    ):
        print("| Actions | Turn | Without the plugin | In the process | Through action_stylize |")
        print("| --- | --- | --- | --- | --- |")
        for intent, count in ACTIONS.items():
            for turn, times in measure([baseline, in_process, remote], intent).items():
                base, *others = map(median, zip(*times, strict=True))
                cells = " | ".join(f"{time:.2f} ms ({time / base:.2f}x)" for time in others)
                print(f"| {count} | {turn} | {base:.2f} ms | {cells} |", flush=True)
        assert "went out plain" not in in_process.log() + remote.log()


if __name__ == "__main__":
    main()
