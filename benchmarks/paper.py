"""Our Tables 1 and 2 beside the paper's, on 105,000 tweets a domain."""

import argparse
import random
import time
from pathlib import Path

import networkx as nx

from stylizer.learn.corpus import encode
from stylizer.learn.doc2vec import bag_posts, learn_doc_vectors
from stylizer.learn.graph import build_graph, to_networkx
from stylizer.learn.inputs.posts import read_posts
from stylizer.learn.pruning import prune_by_weight
from stylizer.store.persona import Persona
from stylizer.style.paper import PaperStyler
from tests.paper.styling import styled_by
from training.shared_data import records

TWEETS, TIMED_REPLIES = 105_000, 300
TABLE_1 = (
    "The bond market is hot.",
    "Costco has the best prices.",
    "He is a loser.",
    "The food is very tasty.",
    "Pool is a nice game.",
)
# Nodes, edges and milliseconds at each t_perc, where 0.0 is the unpruned graph.
TABLE_2 = {
    "entertainment": {
        0.0: (271_427, 697_059, 3050),
        0.3: (22_273, 187_734, 620),
        0.4: (22_273, 160_917, 360),
        0.5: (22_273, 133_857, 50),
        0.6: (22_273, 107_262, 30),
    },
    "politics": {
        0.0: (277_127, 836_056, 3010),
        0.3: (25_830, 272_962, 760),
        0.4: (25_830, 233_974, 510),
        0.5: (25_830, 194_954, 50),
        0.6: (25_830, 155_979, 30),
    },
}


def milliseconds_a_reply(styler: PaperStyler, replies: list[str]) -> float:
    styled_by(styler, "Load the models first.", random.Random(0))
    started = time.perf_counter()
    for seed, reply in enumerate(replies):
        styled_by(styler, reply, random.Random(seed))
    return (time.perf_counter() - started) * 1e3 / len(replies)


def report(domain: str, data: Path, replies: list[str]) -> None:
    corpus = encode(read_posts([str(data / f"corpora/{domain}.jsonl.gz")]).posts[:TWEETS])
    whole = build_graph(corpus)
    persona = Persona(domain, (), (), (), {}, (), {}, {}, learn_doc_vectors(bag_posts(corpus)))

    print(f"\n## {domain}: {len(corpus):,} tweets\n\nTable 1, at t_perc 0.5 with seeds 0 and 1\n")
    styler = PaperStyler(persona, prune_by_weight(whole, 0.5))
    for reply in TABLE_1:
        print(reply, *(styled_by(styler, reply, random.Random(seed)).text for seed in (0, 1)), sep="\n    ")

    print(f"\nTable 2, with the mean time over {len(replies)} replies of Rasa bots\n")
    print("| t_perc | Nodes | Paper | Edges | Paper | ms | Paper |\n" + "| ---: " * 7 + "|")
    for t_perc, (nodes, edges, milliseconds) in TABLE_2[domain].items():
        graph = prune_by_weight(whole, t_perc) if t_perc else whole
        ours = milliseconds_a_reply(PaperStyler(persona, graph), replies)
        print(
            f"| {t_perc} | {len(graph.words):,} | {nodes:,} | {len(graph.edges):,} | {edges:,} "
            f"| {ours:.1f} | {milliseconds:,} |"
        )
    tangle = max(map(len, nx.strongly_connected_components(to_networkx(whole))))
    tokens = len(set(zip(whole.words, whole.tags, strict=True)))
    print(
        f"\nUnpruned: {tokens:,} distinct tokens; {tangle / len(whole.words):.0%} of the nodes lie on cycles."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora/ and replies/")
    data = parser.parse_args().data
    replies = [record["text"] for record in records(data / "replies/train.jsonl.gz")[:TIMED_REPLIES]]
    for domain in TABLE_2:
        report(domain, data, replies)


if __name__ == "__main__":
    main()
