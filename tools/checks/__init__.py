"""The linters, the type checkers and the tests, and what they need."""
