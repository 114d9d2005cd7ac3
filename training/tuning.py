"""The loop that fine-tunes a pretrained model on a processor."""

import random
from collections.abc import Callable, Iterator

import torch
from transformers import get_linear_schedule_with_warmup


def batches_by_length(items: list, length: Callable[..., int], size: int) -> Iterator[list]:
    """Items of like length together, as padding costs as much as words."""
    ordered = sorted(items, key=lambda item: (length(item), random.random()))
    return (ordered[start : start + size] for start in range(0, len(ordered), size))


def tune(
    model: torch.nn.Module, batches: list[list], loss: Callable[[list], torch.Tensor], rate: float
) -> None:
    learning = [weights for weights in model.parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW(learning, rate, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 15, len(batches))
    model.train()
    for batch in batches:
        with torch.autocast("cpu", torch.bfloat16):
            error = loss(batch)
        error.backward()
        torch.nn.utils.clip_grad_norm_(learning, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.eval().to(torch.bfloat16)
