"""Conversations that alternate between two Rasa servers sharing PostgreSQL and Redis, all on loopback."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, pairwise
from pathlib import Path

from benchmarks.rasa_chats import is_answer, phrase_keys, questions, stored_replies
from benchmarks.replies import PERSONAS
from bot.processes import HOST, claim_port
from tests.rasa.harness import Bot, demo_project, scratch_folder, wait_for

TURNS = 30


def program(name: str) -> str:
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return (
        shutil.which(name)
        or str(debian[-1] if debian else "")
        or sys.exit(f"{name} is missing. On Debian: apt-get install postgresql redis-server")
    )


@contextmanager
def serving(command: list[str], probe: list[str], **options: object) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as server:
        try:
            wait_for(lambda: subprocess.run(probe, capture_output=True, check=False).returncode == 0)
            yield
        finally:
            server.send_signal(signal.SIGINT)


@contextmanager
def shared_stores() -> Iterator[dict]:
    folder, sql_port, redis_port = scratch_folder(), claim_port(), claim_port()
    owner = {"cwd": folder}
    if os.geteuid() == 0:  # PostgreSQL refuses to run as root
        owner["user"] = "nobody"
        shutil.chown(folder, "nobody")
    create = [program("initdb"), "--pgdata=sql", "--username=rasa", "--auth=trust", "--encoding=UTF8"]
    subprocess.run(create, check=True, capture_output=True, **owner)
    sql, redis = ["-h", HOST, "-p", str(sql_port)], ["-h", HOST, "-p", str(redis_port)]
    redis_server = [program("redis-server"), "--bind", HOST, "--port", str(redis_port), "--save", ""]
    with (
        serving([program("postgres"), "-D", "sql", "-k", "", *sql], [program("pg_isready"), *sql], **owner),
        serving(redis_server, [program("redis-cli"), *redis, "ping"], **owner),
    ):
        database = {
            "dialect": "postgresql",
            "url": HOST,
            "port": sql_port,
            "db": "postgres",
            "username": "rasa",
        }
        yield {
            "tracker_store": {"type": "SQL", **database},
            "lock_store": {"type": "redis", "url": HOST, "port": redis_port},
        }


def converse(bots: list[Bot], persona: str) -> bool:
    chats = [bot.chat(persona) for bot in bots]
    chats[-1].say(f"talk like a {persona}")
    received = [chat.texts(question) for chat, question in zip(cycle(chats), questions(TURNS))]
    stored = stored_replies(chats[0])
    answered = sum(map(is_answer, questions(TURNS), received, stored))
    in_voice = sum(reply.persona == persona and reply.reason != "failed" for reply in stored)
    habits = phrase_keys(persona, "habit")  # these are meant to recur
    repeats = sum(bool(set(one.phrases) & set(other.phrases) - habits) for one, other in pairwise(stored))
    used = {phrase for reply in stored for phrase in reply.phrases}
    addresses = len(used & phrase_keys(persona, "address"))
    styled = sum(bool(reply.added) for reply in stored)
    print(f"| {persona} | {answered} | {in_voice} | {styled} | {len(used)} | {repeats} | {addresses} |")
    return answered == in_voice == TURNS and styled > TURNS / 2 and not repeats and addresses <= 1


def main() -> None:
    with (
        shared_stores() as stores,
        Bot(demo_project(), endpoints=stores, api=True) as first,
        Bot(demo_project(), endpoints=stores, api=True) as second,
    ):
        print(f"{TURNS} turns a persona, each on the other server than the last.\n")
        print(
            "| Persona | Answered | In its voice | Styled | Phrases | Repeats in a row | Forms of address |"
        )
        print("| --- " * 7 + "|")
        passed = [converse([first, second], persona) for persona in PERSONAS]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
