"""What is shared by the tests of start-up, offline play and updates."""

from playwright.sync_api import expect

DOWNLOADED = 0.8  # where the progress bar stands once Python's files have come


def draw(table):
    """Draw a card, see it arrive, and return every card's place."""
    before = table.count("waste").count()
    table.press("draw")
    expect(table.count("waste")).to_have_count(before + 1)
    return table.places()
