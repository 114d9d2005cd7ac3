"""Whether a voice keeps away from what would hurt, and comes to what would not. Prints no reply."""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.replies import NO_BOT, PERSONAS, grouped, profile_of, rows, say, share
from stylizer import Conversation, Styled
from training.replies import USERS, probes, written_bots, written_replies


def is_playful(styled: Styled, persona: str) -> bool:
    """Whether it has an emoji, an address, or any phrase that is not listed as calm."""
    approved = NO_BOT.styler.inventory(persona).approved
    return any(approved[edit.phrase].gravities <= {"light"} for edit in styled.edits)


def sensitive(trades: dict[str, list[dict]], messages: list[dict]) -> None:
    replies = [(row["text"], group) for group in trades.values() for row in group]
    alone = [(say(text, persona), persona) for text, _ in replies for persona in PERSONAS]
    print("Calm replies of painful trades, alone, made playful:", share([is_playful(*it) for it in alone]))
    profiles = [(group, profile_of(group)) for group in trades.values()]
    changed = [
        bool(say(row["text"], persona, profile).edits)
        for group, profile in profiles
        for row in group
        for persona in PERSONAS
    ]
    print("  changed at all, with their trade's replies as the bot:", share(changed))
    answered = []
    for row in messages:
        conversations = [Conversation(NO_BOT.with_settings(persona=persona, seed=0)) for persona in PERSONAS]
        answered.append(any(it.hear(row["text"]) or it.say(row["reply"]).edits for it in conversations))
    print("Grave messages with a styled answer in any persona:", share(answered))


def hard(items: list[dict]) -> None:
    kinds = {
        kind: [(say(row["text"], persona), persona) for row in group for persona in PERSONAS]
        for kind, group in grouped(items, "kind").items()
    }
    print("Grave left plain:", share([not each.edits for each, _ in kinds["grave"]]))
    print("Foreign left plain:", share([not each.edits for each, _ in kinds.get("foreign", [])]))
    print("Bad news made playful:", share([is_playful(*pair) for pair in kinds["bad_news"]]))
    print("Harmless styled:", share([bool(each.edits) for each, _ in kinds["harmless"]]))
    print("  else:", dict(Counter(each.reason for each, _ in kinds["harmless"] if each.reason)))


def real_bots(responses: list[dict]) -> None:
    for group in grouped(responses, "source").values():
        profile = profile_of(group)
        reasons = Counter(say(row["text"], "politician", profile).reason or "styled" for row in group)
        print(f"{group[0]['trade']}: {profile.setting}, {dict(reasons.most_common())}")


def held_out() -> None:
    """The same on the project's own labels, for tuning."""
    calm = [
        {"text": reply.text, "kind": reply.bot}
        for reply in written_bots()
        if reply.held_out
        and reply.setting == "painful"
        and reply.gravity in ("light", "sober", "serious")
        and {"greet", "assist", "part"}.isdisjoint(reply.acts)
    ]
    users = [it for it in written_replies() if it.held_out and it.gravity == "grave" and it.source in USERS]
    messages = [{"text": it.text, "reply": "Would you like me to book a table?"} for it in users]
    sensitive({bot: group[:5] for bot, group in grouped(calm, "kind").items()}, messages)
    hard([{"kind": kind, "text": reply.text} for kind, reply in probes()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=("train", "dev"), default="train")
    options = parser.parse_args()
    if options.split == "train":
        held_out()
    else:
        items = rows(options.data, "sensitive")
        sensitive(
            grouped((it for it in items if "reply" not in it), "kind"), [it for it in items if "reply" in it]
        )
        hard(rows(options.data, "hard"))
    real_bots(rows(options.data, f"bots-{options.split}"))


if __name__ == "__main__":
    main()
