"""Sentence vectors from a pretrained encoder, each computed once and kept in the cache folder."""

import shelve
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from training.lexicon import ENCODER
from training.tuning import batches_by_length

LONGEST = 72  # word pieces
MIDDLE_LAYER = 7  # it still holds the grammar that the last layer gives up for the topic


@torch.inference_mode()
def embed(texts: list[str], cache: Path) -> torch.Tensor:
    with shelve.open(str(cache / "embeddings")) as known:
        if missing := [text for text in set(texts) if text not in known]:
            pieces = AutoTokenizer.from_pretrained(ENCODER)
            encoder = AutoModel.from_pretrained(ENCODER, dtype=torch.bfloat16)
            for batch in batches_by_length(missing, lambda text: len(pieces.tokenize(text)), 96):
                encoded = pieces(
                    batch, padding=True, truncation=True, max_length=LONGEST, return_tensors="pt"
                )
                layers = encoder(**encoded, output_hidden_states=True).hidden_states
                present = encoded["attention_mask"][:, :, None]
                both = torch.cat([layers[MIDDLE_LAYER], layers[-1]], 2).float()
                means = (both * present).sum(1) / present.sum(1)
                known.update(zip(batch, means.half().numpy(), strict=True))
        return torch.from_numpy(np.stack([known[text] for text in texts]))
