"""A small word graph as an SVG picture that reads from left to right."""

import math
from html import escape
from statistics import fmean

from stylizer.store.persona import Graph

_LETTER, _ROW, _BOX, _GAP, _MARGIN, _TOP = 8.5, 46, 28, 110, 24, 76
_STYLE = """
text { font: 14px ui-monospace, Menlo, Consolas, monospace; fill: #1c2733; text-anchor: middle }
.title { font: bold 18px system-ui, sans-serif; text-anchor: start }
.note { font: 13px system-ui, sans-serif; fill: #55626f; text-anchor: start }
.node { fill: #eef3f8; stroke: #8496a8 }
.centre { fill: #ffe49a; stroke: #b98900 }
.edge { fill: none; stroke: #8496a8; marker-end: url(#arrow) }
"""
_ARROW = (
    '<marker id="arrow" markerUnits="userSpaceOnUse" markerWidth="10" markerHeight="12" refY="6" '
    'orient="auto"><path d="M0 0L10 6L0 12z" fill="#8496a8"/></marker>'
)


def draw(graph: Graph, columns: list[int], title: str, weight_meaning: str) -> str:
    labels = [f"{word}/{tag}" if tag else word for word, tag in zip(graph.words, graph.tags, strict=True)]
    stacks = _stacks(graph, columns)
    rows = max(map(len, stacks.values()))
    boxes: dict[int, tuple[float, float, float]] = {}  # left, right, middle height
    left: float = _MARGIN
    for _, stack in sorted(stacks.items()):
        right = left + max(len(labels[node]) for node in stack) * _LETTER + 24
        for row, node in enumerate(stack):
            boxes[node] = left, right, _TOP + (row + (rows - len(stack) + 1) / 2) * _ROW
        left = right + _GAP
    width, height = max(left - _GAP + _MARGIN, 520), _TOP + rows * _ROW + _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">',
        f'<style>{_STYLE}</style>{_ARROW}<rect width="100%" height="100%" fill="white"/>',
        f'<text class="title" x="{_MARGIN}" y="34">{_text(title)}</text>',
        f'<text class="note" x="{_MARGIN}" y="56">Line width: {_text(weight_meaning)}.</text>',
    ]
    heaviest = max(graph.weights.tolist(), default=0)
    for (source, target), weight in zip(graph.edges.tolist(), graph.weights.tolist(), strict=True):
        x1, y1, x2, y2 = boxes[source][1], boxes[source][2], boxes[target][0] - 10, boxes[target][2]
        bend = (x1 + x2) / 2
        thickness = 1 + 3.5 * math.sqrt(weight / heaviest) if weight > 0 else 1
        parts.append(
            f'<path class="edge" d="M{x1} {y1}C{bend} {y1} {bend} {y2} {x2} {y2}" '
            f'stroke-width="{thickness:.1f}">'
            f"<title>{_text(labels[source])} → {_text(labels[target])}: {weight:.4g}</title></path>"
        )
    for node, (left, right, y) in boxes.items():
        kind = "node" if columns[node] else "centre"
        parts.append(
            f'<rect class="{kind}" x="{left}" y="{y - _BOX / 2}" width="{right - left}" '
            f'height="{_BOX}" rx="14"/>'
            f'<text x="{(left + right) / 2}" y="{y + 5}">{_text(labels[node])}</text>'
        )
    return "\n".join([*parts, "</svg>\n"])


def _stacks(graph: Graph, columns: list[int]) -> dict[int, list[int]]:
    """The nodes of each column from the top, each near its inner neighbours so that few edges cross."""
    stacks: dict[int, list[int]] = {}
    links = [*graph.edges.tolist(), *graph.edges[:, ::-1].tolist()]
    rows: dict[int, int] = {}
    for column in sorted(set(columns), key=abs):
        nodes = [node for node, place in enumerate(columns) if place == column]
        pull = {node: fmean([rows[b] for a, b in links if a == node and b in rows] or [0]) for node in nodes}
        stacks[column] = sorted(nodes, key=pull.__getitem__)
        rows |= {node: row for row, node in enumerate(stacks[column])}
    return stacks


def _text(words: str) -> str:
    return escape("".join(letter for letter in words if letter.isprintable() or letter == "\u200d"))
