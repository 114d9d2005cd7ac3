"""From posts to a persona and its two graphs."""

from collections.abc import Callable, Iterable, Sequence
from multiprocessing.pool import ThreadPool

from threadpoolctl import threadpool_limits

from stylizer.errors import StylizerError
from stylizer.learn.corpus import Post, encode
from stylizer.learn.doc2vec import bag_posts, learn_doc_vectors
from stylizer.learn.graph import build_graph
from stylizer.learn.phrases import learn_phrases
from stylizer.learn.pruning import prune_by_weight, walk_pruned
from stylizer.learn.topics import Topics
from stylizer.store.persona import Graph, Persona, Pruning
from stylizer.store.phrase import Phrase


def learn_persona(
    name: str,
    posts: Iterable[Post],
    *,
    t_perc: float = 0.5,
    aliases: Sequence[str] = (),
    interests: Sequence[str] = (),
    sources: Sequence[str] = (),
    decisions: Sequence[Phrase] = (),
    progress: Callable[[str, float], object] = lambda stage, done: None,
) -> tuple[Persona, dict[Pruning, Graph]]:
    """The same input gives the same persona. `progress` is told each stage and the share done so far."""
    if not 0 <= t_perc <= 1:
        raise StylizerError(f"t_perc must be from 0 to 1 (0.5 is the median), not {t_perc!r}.")
    progress("Reading posts", 0.0)
    corpus = encode(posts)
    if not len(corpus.tokens):
        raise StylizerError("There are no posts to learn from. Give a file with some text in it.")

    # Threads fill two cores, as numpy and gensim work without the GIL, and they cannot outlive us.
    # A ThreadPool's, unlike an executor's, do not hold up Ctrl-C. BLAS's own would only compete.
    with ThreadPool(1) as pool, threadpool_limits(1):
        building = pool.apply_async(lambda: prune_by_weight(build_graph(corpus), t_perc))

        progress("Finding phrases", 0.2)
        support, walks = walk_pruned(corpus)
        learned = learn_phrases(corpus, walks, decisions)
        del walks

        progress("Learning topics", 0.5)
        bags = bag_posts(corpus)
        doc_vectors = learn_doc_vectors(bags)

        progress("Building the word graph", 0.85)
        paper = building.get()
        topics = Topics(bags, corpus.voices(), doc_vectors)
        contexts = {found.phrase.key: topics.context(found.posts) for found in learned}
        cues = {found.phrase.key: topics.cues(found.posts, found.phrase.key.split()) for found in learned}

    persona = Persona(
        name=name,
        aliases=tuple(aliases),
        interests=tuple(interests),
        sources=tuple(sources),
        settings={
            "posts": len(corpus),
            "authors": int(corpus.authors.max()) + 1,
            "nodes": len(paper.words),
            "edges": len(paper.edges),
            "t_perc": t_perc,
        },
        phrases=tuple(found.phrase for found in learned),
        contexts=contexts,
        cues=cues,
        doc_vectors=doc_vectors,
    )
    return persona, {"paper": paper, "support": support}
