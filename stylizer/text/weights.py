"""The arrays of the small models that ship in the wheel."""

from pathlib import Path

import numpy as np

MODELS = Path(__file__).with_name("models")


def load_arrays(model: str, *names: str) -> list[np.ndarray]:
    with np.load(MODELS / f"{model}.npz") as arrays:
        return [arrays[name] for name in names]


def unpack_words(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")
