"""Learns the shipped personas again. Their review files stay as they are."""

import subprocess
import sys

from stylizer.store.catalog import SHIPPED
from training.corpora import RECIPES
from training.shared_data import parser


def main() -> None:
    options = parser(__doc__)
    options.add_argument("names", nargs="*", default=list(RECIPES))
    arguments = options.parse_args()
    for name in arguments.names:
        recipe = RECIPES[name]
        command = [sys.executable, "-m", "stylizer", "learn", name, *map(str, recipe.files(arguments.data))]
        command += [f"--alias={alias}" for alias in recipe.aliases.split(", ")]
        command += [f"--interest={interest}" for interest in recipe.interests.split(", ")]
        subprocess.run([*command, f"--out={SHIPPED / name}.persona"], check=True)


if __name__ == "__main__":
    main()
