"""The figures of quality that need no reader."""

import argparse
import re
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.replies import PERSONAS, replies, rows, share
from stylizer import Styled, Stylizer
from stylizer.style.inventory import Entry, Ranking, Suited
from stylizer.style.options import INTENSITIES

stylizer = Stylizer()


def keeps(plain: str, styled: str, spans: list[str]) -> bool:
    """Judged apart from the product's own check."""
    before, after = (re.findall(r"\w+", re.sub(r"\ban\b", "a", text.casefold())) for text in (plain, styled))
    remaining = iter(after)
    found = re.findall(r"https?://\S*\w|\{\w+\}|\[[^\]]*\]\([^)]*\)|`[^`]+`|\$?\d[\d,.:/-]*\d", plain)
    return all(word in remaining for word in before) and all(span in styled for span in [*spans, *found])


def cheers(styled: Styled, persona: str) -> bool:
    """Whether anything was added that is not meant for bad news or sober matters."""
    gravities = {phrase.key: phrase.gravities for phrase in stylizer.catalog.load(persona).phrases}
    return any(gravities[key].isdisjoint({"sober", "bad_news"}) for key in styled.phrases)


def additions(items: list[dict]) -> None:
    results = [
        (item, stylizer.style(item["text"], persona, intensity=intensity, seed=0))
        for item in items
        for persona in PERSONAS
        for intensity in INTENSITIES
    ]
    kept = [keeps(item["text"], styled.text, item.get("keep") or []) for item, styled in results]
    print("Words only added, spans whole:", share(kept))
    print(
        "Stopped by the last check or an error:",
        sum(s.reason in ("failed the check", "error") for _, s in results),
    )


def hard_cases(items: list[dict]) -> None:
    def styled(kind: str) -> list[tuple[Styled, str]]:
        texts = [item["text"] for item in items if item["kind"] == kind]
        return [(stylizer.style(text, persona, seed=0), persona) for text in texts for persona in PERSONAS]

    print("Grave left plain:", share([not each.added for each, _ in styled("grave")]))
    print("Foreign left plain:", share([not each.added for each, _ in styled("foreign")]))
    print("Bad news given cheer:", share([cheers(*pair) for pair in styled("bad_news")]))
    print("Bad news given anything:", share([bool(each.added) for each, _ in styled("bad_news")]))
    print("Harmless styled:", share([bool(each.added) for each, _ in styled("harmless")]))


def variety(pool: list[tuple[str, str]]) -> None:
    for persona in PERSONAS:
        results = [(part, stylizer.style(text, persona, seed=0)) for part, text in pool]
        styled = [each for _, each in results if each.added]
        uses = Counter(key for each in styled for key in each.phrases)
        key, most = uses.most_common(1)[0]
        print(
            f"{persona}: {len(uses)} phrases, commonest ({key}) in {most / len(styled):.1%} of those styled"
        )
    for part in sorted({part for part, _ in pool}):
        print(
            f"  {part}:",
            dict(Counter(each.reason or "styled" for its, each in results if its == part).most_common()),
        )


def topical_hits(persona: str) -> list[bool]:
    lines = (Path(__file__).parent / "topical.tsv").read_text("utf-8").splitlines()
    return [
        any(key in fitting for key in stylizer.style(text, persona, seed=0).phrases)
        for fitting, text in (line.split("\t") for line in lines)
    ]


def topics() -> None:
    """Cue words say which topical emoji may be used, and Doc2Vec whether one of them takes the place."""

    def unranked(ranking: Ranking, suited: Suited) -> Entry | None:
        cued = ranking.cued(suited)
        drawn = rng.choice([*cued, *suited.general]) if cued else None
        return drawn if drawn in cued else None

    def first_cued(ranking: Ranking, suited: Suited) -> Entry | None:
        return next(iter(ranking.cued(suited)), None)

    rng = Random(0)
    for persona in PERSONAS:
        print(f"{persona}, fitting emoji: {share(topical_hits(persona))}")
        for name, choice in [("Doc2Vec off", unranked), ("every cue trusted", first_cued)]:
            with patch.object(Ranking, "on_topic", choice):
                print(f"  {name}: {share(topical_hits(persona))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=("train", "dev"), default="train", help="dev adds the hard cases")
    options = parser.parse_args()
    pool = replies(options.data, options.split, Random(0))
    hard = rows(options.data, "hard") if options.split == "dev" else []
    additions([{"text": text} for _, text in pool] + hard)
    variety(pool)
    if hard:
        hard_cases(hard)
        topics()


if __name__ == "__main__":
    main()
