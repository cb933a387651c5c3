"""The searches over plans: over which card pairs with which, and not over moves."""
