"""What is shared by the tests of start-up, offline play and updates."""

from playwright.sync_api import expect

DOWNLOADED = 0.8  # where the progress bar stands once Python's files have come
# On a Mac, and on an iPad, which calls itself one.
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"


def draw(table):
    """Draw a card, see it arrive, and return every card's place."""
    before = table.count("waste").count()
    table.press("draw")
    expect(table.count("waste")).to_have_count(before + 1)
    return table.places()
