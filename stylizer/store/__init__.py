"""The persona file, its review file, and where both are found."""
