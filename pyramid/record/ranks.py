"""What the player's steps earn, a rank and looks, and what earns a month's trophy."""

from datetime import date

# Each title with the steps that it needs. A Daily, a puzzle and a win or two each day reach the
# last in about three years.
RANKS = {
    "newcomer": 0,
    "labourer": 1,
    "waterCarrier": 3,
    "brickmaker": 6,
    "sailor": 10,
    "potter": 16,
    "weaver": 25,
    "stonecutter": 40,
    "painter": 60,
    "goldsmith": 90,
    "merchant": 130,
    "scribe": 190,
    "surveyor": 280,
    "physician": 420,
    "astronomer": 650,
    "architect": 1000,
    "treasurer": 1500,
    "governor": 2200,
    "highPriest": 3200,
    "vizier": 4600,
    "pharaoh": 6500,
}
# Card backs, card faces and tables, by the setting that picks one, with the steps each needs.
# Saved settings hold these ids, so they are permanent. The first of each is the default.
LOOKS: dict[str, dict[str, int]] = {
    "cardBack": {"sun": 0, "lotus": 10, "scarab": 50, "eye": 110, "falcon": 190, "gold": 300},
    "scene": {
        **dict.fromkeys(("dusk", "desert", "felt", "claret", "lapis", "ebony", "royal"), 0),
        "river": 25,
        "oasis": 75,
        "temple": 150,
        "valley": 240,
        "harbour": 420,
        "island": 1000,
        "caravan": 2200,
        "colossi": 3200,
        "palace": 6500,
    },
    "cardFace": {"ivory": 0, "papyrus": 3, "jade": 650, "rose": 1500, "gilded": 4600},
}


def rank_of(steps: int) -> int:
    """From 1."""
    return sum(needed <= steps for needed in RANKS.values())


def month_of(day: date) -> list[date]:
    first = day.replace(day=1).toordinal()
    dates = map(date.fromordinal, range(first, min(first + 31, date.max.toordinal() + 1)))
    return [each for each in dates if each.month == day.month]


def trophy_marks(days: int) -> dict[str, int]:
    """The won dates that each trophy needs, in a month of so many days."""
    return {"bronze": 10, "silver": 20, "gold": days}


def trophy(won: int, days: int) -> str | None:
    earned = [kind for kind, needed in trophy_marks(days).items() if won >= needed]
    return earned[-1] if earned else None
