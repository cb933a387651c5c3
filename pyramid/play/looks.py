"""Card backs, card faces and tables, by the setting that picks one, with the steps each needs.

Saved settings hold these ids, so they are permanent. The first of each kind is the default.
"""

LOOKS: dict[str, dict[str, int]] = {
    "cardBack": {"sun": 0, "lotus": 10, "scarab": 50, "eye": 110, "falcon": 190, "gold": 300},
    "scene": {
        "desert": 0,
        "felt": 0,
        "river": 25,
        "oasis": 75,
        "temple": 150,
        "valley": 240,
        "claret": 420,
        "lapis": 1000,
        "ebony": 3200,
        "royal": 6500,
    },
    "cardFace": {"ivory": 0, "papyrus": 3, "jade": 650, "rose": 1500, "gilded": 4600},
}
