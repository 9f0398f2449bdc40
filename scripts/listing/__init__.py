"""The facts of the public API, one a line, and the C reference."""
