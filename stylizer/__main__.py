"""`python -m stylizer` is the `stylizer` command."""

from stylizer.cli import main

main()
