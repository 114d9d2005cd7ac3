"""The figures of quality that need no reader: the promises, variety, and whole conversations."""

import argparse
import re
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.replies import NO_BOT, PERSONAS, bots, grouped, replies, rows, say, share
from stylizer import Conversation, Styled
from stylizer.style.options import INTENSITIES
from stylizer.style.ranking import FRESH_TURNS

FACT = re.compile(
    r"https?://\S*\w|\{\w+\}|`[^`]+`|\w*\d\w*|(?<=\w )(?!I\b)[A-Z]\w+|\w+n['’]t\b"
    r"|\b(?i:not?|never|cannot|must|should|if|unless|only)\b"
)
CONVERSATIONS, TURNS = 40, 12
RIGHTLY_PLAIN = {"grave", "bad news", "about a credential", "not English", "no words", "a painful trade"}


def keeps_facts(plain: str, styled: Styled) -> bool:
    """Judged apart from the product's own check: each fact of the plain reply is there, in order."""
    remaining = iter(re.findall(r"\w+", styled.text))
    words = [word for fact in FACT.findall(plain) for word in re.findall(r"\w+", fact)]
    return all(any(word.lower() == other.lower() for other in remaining) for word in words)


def promises(items: list[dict]) -> None:
    results = [
        (item, say(item["text"], persona, intensity=intensity))
        for item in items
        for persona in PERSONAS
        for intensity in INTENSITIES
    ]
    kept = [keeps_facts(item["text"], styled) for item, styled in results]
    print("Names, numbers, links, negations, obligations and conditions kept:", share(kept))
    whole = [span in styled.text for item, styled in results for span in item.get("keep") or []]
    print("Marked spans whole:", share(whole))
    stopped = sum(styled.reason in ("failed the check", "failed") for _, styled in results)
    print("Stopped by the last check or an error:", stopped)


def variety(texts: list[str]) -> None:
    for persona in PERSONAS:
        results = [say(text, persona) for text in texts]
        styled = [each for each in results if each.edits]
        uses = Counter(edit.phrase for each in styled for edit in each.edits if edit.site != "habit")
        sites = Counter(site for each in styled for site in {edit.site for edit in each.edits})
        most = uses.most_common(1)[0][1] / len(styled)
        print(f"{persona}: {len(uses)} phrases, the commonest in {most:.1%} of those styled")
        print(
            "  with each site:", {site: f"{count / len(results):.0%}" for site, count in sites.most_common()}
        )
    print("Left plain:", dict(Counter(each.reason for each in results if each.reason).most_common()))


def conversations(data: Path, split: str, is_shown: bool) -> None:
    """Each is a run of one bot's responses, in the order of its domain, with that bot as its context."""
    rng, groups = Random(0), list(grouped(rows(data, f"bots-{split}"), "source").items())
    voiced, recurring, only_address = [], [], []
    for number in range(CONVERSATIONS):
        (name, group), persona = groups[number % len(groups)], PERSONAS[number % len(PERSONAS)]
        texts = list({row["response"]: row["text"] for row in group}.values())
        start = rng.randrange(max(1, len(texts) - TURNS))
        conversation = Conversation(
            bots(data, split).get(name, NO_BOT).with_settings(persona=persona, seed=number)
        )
        used: list[set[str]] = []
        for text in texts[start : start + TURNS]:
            styled = conversation.say(text)
            sites = {edit.site for edit in styled.edits}
            phrases = {edit.phrase for edit in styled.edits if edit.site != "habit"}
            if styled.reason not in RIGHTLY_PLAIN and not conversation.state.get("quiet"):
                voiced.append(bool(sites - {"emoji"}))
            if sites:
                recurring.append(any(phrases & turn for turn in used[-FRESH_TURNS:]))
                only_address.append(sites == {"address"})
            used.append(phrases)
            if is_shown:
                print(f"{number} {persona} [{styled.reason or ''}] {styled.text[:300]!r}")
    print("Ordinary turns with the voice in words:", share(voiced))
    print("Styled turns that repeat a wording within six turns:", share(recurring))
    print("Styled turns whose only change is an address:", share(only_address))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=("train", "dev"), default="train", help="dev adds the hard cases")
    parser.add_argument("--show", action="store_true", help="print the conversations")
    options = parser.parse_args()
    texts = [each.text for each in replies(options.data, options.split, Random(0))]
    promises(
        [{"text": text} for text in texts] + (rows(options.data, "hard") if options.split == "dev" else [])
    )
    variety(texts)
    conversations(options.data, options.split, options.show)


if __name__ == "__main__":
    main()
