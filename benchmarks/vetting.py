"""Vets each corpus with a model that never saw that persona's labels.

Writes FOLDER/NAME-approved.tsv, to be judged by training/phrases/README.md, and learns three personas
with no review, for `benchmarks.blind write --personas FOLDER/*.persona`.
"""

from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.replies import replies, share
from stylizer import Stylizer
from stylizer.learn.corpus import Post
from stylizer.learn.phrases import learn_phrases
from stylizer.learn.pipeline import learn_persona
from stylizer.learn.pruning import walk_pruned
from stylizer.learn.vetting import Vetter, shipped_vetter
from stylizer.store.persona_file import save
from stylizer.store.review import write_review
from training.corpora import RECIPES
from training.shared_data import parser
from training.vetting import read_domains, train


def learn_unreviewed(file: Path, posts: list[Post], vetter: Vetter, texts: list[str]) -> None:
    with patch("stylizer.learn.phrases.shipped_vetter", return_value=vetter):
        persona, graphs = learn_persona(file.stem, posts)
    save(file, persona, graphs)
    stylizer = Stylizer()
    reasons = [stylizer.style(text, file, seed=0).reason for text in texts]
    styled = share([reason is None for reason in reasons if reason in (None, "no phrase fits")])
    approved = sum(phrase.status == "approved" for phrase in persona.phrases)
    print(f"{file.stem}: {len(posts)} posts, {approved} phrases; styles {styled} light and sober replies")


def main() -> None:
    options = parser(__doc__)
    options.add_argument("folder", type=Path)
    arguments = options.parse_args()
    data, folder = arguments.data, arguments.folder
    folder.mkdir(parents=True, exist_ok=True)

    domains, vetters = read_domains(data), {}
    for name, domain in domains.items():
        vetters[name] = train([other for other in domains.values() if other is not domain])
        learned = learn_phrases(domain.corpus, walk_pruned(domain.corpus)[1], [], vetters[name])
        approved = [found.phrase for found in learned if found.phrase.status == "approved"]
        (folder / f"{name}-approved.tsv").unlink(missing_ok=True)
        write_review(folder / f"{name}-approved.tsv", approved)
        novel = sum(phrase.key not in vetters[name].vetted for phrase in approved)
        refused = sum(domain.labels.get(phrase.key, "  ")[0] == "no" for phrase in approved)
        print(f"{name}: {len(approved)} approved, {novel} by the network alone, {refused} labelled bad")

    entertainment, sports = (list(RECIPES[name].posts(data)) for name in ("entertainer", "athlete"))
    largest = dict(Counter(post.author for post in sports).most_common(10))
    texts = [reply.text for reply in replies(data, "train", Random(0))]
    for name, posts, vetter in [
        (
            "entertainer-katyperry",
            [post for post in entertainment if post.author == "katyperry"],
            shipped_vetter(),
        ),
        ("athlete-top10", [post for post in sports if post.author in largest], shipped_vetter()),
        ("entertainer-100k", entertainment[:100_000], vetters["entertainer"]),
    ]:
        learn_unreviewed(folder / f"{name}.persona", posts, vetter, texts)


if __name__ == "__main__":
    main()
