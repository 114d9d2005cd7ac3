"""Kills the demo's action server under load, and counts lost replies and leaked personas."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from benchmarks.rasa_chats import is_answer, phrase_keys, questions, stored_replies
from benchmarks.replies import PERSONAS
from stylizer.conversation.settings import Settings
from tests.rasa.harness import Bot, Chat, demo_project, wait_for

CONVERSATIONS, TURNS = 20, 100
KILL_AT, RESTART_AT = 600, 1200


def main() -> None:
    personas = list(islice(cycle([*PERSONAS, "plain"]), CONVERSATIONS))
    done = []

    def converse(chat: Chat, persona: str) -> list[list[str]]:
        chat.say("talk normally" if persona == "plain" else f"talk like a {persona}")
        received = []
        for question in questions(TURNS):
            received.append(chat.texts(question))
            done.append(question)
        return received

    options = {"nlg": {"timeout": Settings().timeout}, "endpoints": {"tracker_store": None}}
    with Bot(demo_project(), api=True, **options) as bot, ThreadPoolExecutor(CONVERSATIONS) as pool:
        chats = [bot.chat() for _ in personas]
        running = pool.map(converse, chats, personas)
        wait_for(lambda: len(done) >= KILL_AT, 600)
        bot.stop_actions()
        wait_for(lambda: len(done) >= RESTART_AT, 600)
        bot.start_actions()
        back_at = len(done)
        counts = Counter(lost=0, leaked=0)
        for chat, persona, received in zip(chats, personas, running, strict=True):
            own, stored = phrase_keys(persona), stored_replies(chat)
            counts["lost"] += TURNS - sum(map(is_answer, questions(TURNS), received, stored))
            for reply in stored:
                counts["leaked"] += (reply.persona or "plain") != persona or not own.issuperset(reply.phrases)
                counts["styled" if reply.added else f"plain ({reply.reason or 'no persona'})"] += 1
        causes = Counter(line.partition("plain. ")[2] for line in bot.log().splitlines() if "plain. " in line)
    print(f"{len(done):,} turns in {CONVERSATIONS} conversations; killed at {KILL_AT}, back at {back_at:,}")
    for name, count in counts.items():
        print(f"{count:6,} {name}")
    print("Causes logged:", *causes)
    sys.exit(bool(counts["lost"] or counts["leaked"] or not counts["styled"] or not counts["plain (failed)"]))


if __name__ == "__main__":
    main()
