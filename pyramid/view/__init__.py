"""Games and records as plain data for the page to draw."""
