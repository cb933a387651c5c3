"""A first visit waits for every module that start-up imports."""

import json
import subprocess
import sys
from fnmatch import filter as matching
from pathlib import Path

from player import Player

from pyramid import Position, numbered_deck, solve
from pyramid.rules import cards_of

ROOT = Path(__file__).parents[2]
LATE = [
    "pyramid.kinds.*.screens",
    "pyramid.kinds.journey.rows",
    "pyramid.kinds.expedition.[cpv]*",
    "pyramid.puzzles*",
    "pyramid.coach.review",
    "pyramid.screens*",
    "pyramid.solver_screen*",
]
PLAY = """
import json, sys
from pyramid.app import App
app = App()
for request in json.load(sys.stdin):
    reply = json.loads(app.handle(json.dumps(request)))
    while app.work() != "idle":
        pass
print(json.dumps([reply["table"]["score"], list(sys.modules)]))
"""


def test_a_start_and_the_first_moves_import_no_late_module():
    player = Player()
    requests = [player.request("sync", stored={}, opening={"number": 2, "difficulty": None})]
    for move in solve(Position.start(numbered_deck(2), "easy")).moves[:5]:
        taps = [player.request("tap", card=card) for card in cards_of(move)]
        requests += taps or [player.request("draw")]
    options = {"input": json.dumps(requests), "cwd": ROOT, "text": True}
    score, imported = json.loads(subprocess.check_output([sys.executable, "-c", PLAY], **options))
    assert score > 0

    files = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("pyramid/**/*.py"))
    modules = [".".join(path.parts) for path in files]
    assert [pattern for pattern in LATE if not matching(modules, pattern)] == []
    assert [name for pattern in LATE for name in matching(imported, pattern)] == []
