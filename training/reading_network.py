"""The network of stylizer.text.reader, in the form in which it learns."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from stylizer.text.labels import ACTS, GRAVITIES, SETTINGS
from stylizer.text.reader import EDGE, UNKNOWN
from training.shared_data import quantise

WORD_WIDTH, FILTERS, HIDDEN = 64, 160, 96


@dataclass
class Example:
    """A reply as `encode` gives it, less the last two edges, with the chance of each label (or zeros)."""

    rows: np.ndarray
    capitals: np.ndarray
    lengths: list[int]
    gravity: np.ndarray
    acts: np.ndarray
    setting: np.ndarray


class Network(nn.Module):
    def __init__(self, vectors: np.ndarray) -> None:
        super().__init__()
        padded = np.vstack([vectors / vectors.std(), np.zeros((2, vectors.shape[1]), np.float32)])
        self.pretrained = torch.from_numpy(padded)
        # Both parts of a word's vector are folded into one table on export, so their size is free.
        self.project = nn.Sequential(
            nn.Dropout(0.15), nn.Linear(padded.shape[1], 256), nn.GELU(), nn.Linear(256, WORD_WIDTH)
        )
        self.own = nn.Embedding(len(padded), WORD_WIDTH, sparse=True)
        nn.init.zeros_(self.own.weight)
        self.window = nn.Linear(3 * WORD_WIDTH, FILTERS)
        self.hidden = nn.Linear(2 * FILTERS, HIDDEN)
        self.before = nn.Linear(2 * FILTERS, HIDDEN, bias=False)
        self.out = nn.Linear(HIDDEN, len(ACTS) + len(GRAVITIES) - 1 + len(SETTINGS))
        self.drop = nn.Dropout(0.15)

    def words(self, rows: torch.Tensor) -> torch.Tensor:
        own = self.own(rows)
        if self.training:  # So that a word which no label holds is still understood.
            own = own * (torch.rand(len(rows), 1) > 0.3)
        return self.project(self.pretrained[rows]) + own

    def forward(self, batch: list[Example]) -> tuple[torch.Tensor, torch.Tensor]:
        """Act scores for each sentence, and gravity and setting scores for each reply."""
        rows = torch.from_numpy(np.concatenate([*(example.rows for example in batch), [EDGE, EDGE]]))
        capitals = torch.from_numpy(np.concatenate([*(example.capitals for example in batch), [0, 0]]))
        if self.training:
            rows = torch.where((torch.rand(len(rows)) < 0.02) & (rows != EDGE), UNKNOWN, rows)
        used, places = (rows % len(self.pretrained)).unique(return_inverse=True)
        words = functional.embedding(places, self.words(used)[:, 1:])
        words = torch.cat([capitals[:, None].float(), words], 1)
        windows = self.window(torch.cat([words[:-2], words[1:-1], words[2:]], 1)).relu()
        lengths = torch.tensor([length for example in batch for length in example.lengths])
        pools = [torch.segment_reduce(windows, kind, lengths=lengths) for kind in ("max", "mean")]
        pooled = self.drop(torch.cat(pools, 1))
        follows = torch.tensor([at > 0 for example in batch for at in range(len(example.lengths))])
        hidden = self.hidden(pooled) + self.before(pooled.roll(1, 0)) * follows[:, None]
        scores = self.out(hidden.relu())
        counts = torch.tensor([len(example.lengths) for example in batch])
        return scores[:, : len(ACTS)], torch.segment_reduce(scores[:, len(ACTS) :], "max", lengths=counts)

    @torch.no_grad()
    def arrays(self) -> dict[str, np.ndarray]:
        words = self.eval().words(torch.arange(len(self.pretrained)))
        words[:, 0] = 0  # the place of the capital flag
        codes, scale = quantise(words.numpy())
        layers = {
            "window": self.window.weight.T,
            "window_bias": self.window.bias,
            "hidden": torch.cat([self.hidden.weight, self.before.weight]).T,
            "hidden_bias": self.hidden.bias,
            "out": self.out.weight.T,
            "out_bias": self.out.bias,
        }
        return {"codes": codes, "scale": scale} | {
            name: np.ascontiguousarray(layer.detach()) for name, layer in layers.items()
        }


def loss(acts: torch.Tensor, whole: torch.Tensor, batch: list[Example]) -> torch.Tensor:
    gravity, setting = whole.split([len(GRAVITIES) - 1, len(SETTINGS)], 1)
    setting_chances = torch.from_numpy(np.stack([example.setting for example in batch]))
    act_chances = torch.from_numpy(np.concatenate([example.acts for example in batch]))
    chances = torch.from_numpy(np.stack([example.gravity for example in batch]))
    # Each gravity is set against the lighter ones only.
    against = chances[:, 1:] * functional.softplus(-gravity) + chances.cumsum(1)[
        :, :-1
    ] * functional.softplus(gravity)
    act_loss = functional.cross_entropy(acts, act_chances)
    return 1.5 * against.sum(1).mean() + act_loss + functional.cross_entropy(setting, setting_chances)
