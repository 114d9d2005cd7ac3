"""The tagger's accuracy on the two sets that it was neither trained nor tuned on, and its speed."""

import argparse
import statistics
import time
from pathlib import Path

from stylizer.learn.corpus import encode
from stylizer.learn.inputs.posts import read_posts
from stylizer.text.tagger import tag, tag_texts
from stylizer.text.tokens import tokenize
from training.shared_data import records
from training.tagger.gold import accuracy, read_treebank, read_tweets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of pos/, replies/ and corpora/")
    data = parser.parse_args().data

    started = time.perf_counter()
    tag(["Hello"])
    print(f"load: {(time.perf_counter() - started) * 1e3:.0f} ms")

    for name, sentences in {
        "daily547": read_tweets(data / "pos/ark-daily547.conll"),
        "EWT test": read_treebank(data / "pos/en_ewt-ud-test.conllu.gz"),
    }.items():
        score, tokens = accuracy(tag, sentences), sum(map(len, sentences))
        print(
            f"{name}: {score:.1%} ± {1.96 * (score * (1 - score) / tokens) ** 0.5:.1%} of {tokens:,} tokens"
        )

    replies = [tokenize(record["text"]) for record in records(data / "replies/plain.jsonl.gz")]
    times = []
    for reply in (reply for reply in replies if len(reply) == 15):
        started = time.perf_counter()
        tag(reply)
        times.append(time.perf_counter() - started)
    print(f"a 15-token reply: {statistics.median(times) * 1e6:.0f} µs (median of {len(times):,})")

    corpus = encode(read_posts([str(data / "corpora/sports.jsonl.gz")]).posts)
    started = time.perf_counter()
    tag_texts(corpus.vocabulary, corpus.tokens, corpus.bounds)
    print(f"a corpus: {len(corpus.tokens) / (time.perf_counter() - started):,.0f} tokens a second")


if __name__ == "__main__":
    main()
