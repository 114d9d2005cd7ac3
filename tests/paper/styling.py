from stylizer.style.edits import apply
from stylizer.text.reading import read


def styled_by(styler, text, rng, protected=()):
    return apply(text, styler.edits(read(text, protected), rng))
