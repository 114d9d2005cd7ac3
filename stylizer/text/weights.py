"""The arrays of the small models that ship in the wheel."""

from pathlib import Path

import numpy as np


def load_arrays(model: str, *names: str) -> list[np.ndarray]:
    with np.load(Path(__file__).parent / "models" / f"{model}.npz") as arrays:
        return [arrays[name] for name in names]


def unpack_words(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")
