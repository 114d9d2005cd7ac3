"""Trains the tagger: run `teacher`, then `student`, each as `python -m training.tagger.NAME --data DIR`."""
