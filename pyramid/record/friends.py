"""Friends, and the Daily runs that they sent."""

from datetime import date
from typing import NamedTuple

from pyramid.formats.packing import to_number, to_text
from pyramid.record.daily import Run
from pyramid.record.fields import LARGEST_ID, Data, packed_text, typed, whole
from pyramid.record.store import Kind
from pyramid.rules.shuffle import read_date
from pyramid.text.names import read_name

MOST_FRIENDS = 100
MOST_RUNS = 2000  # past this, the runs of the oldest dates go


class Friends(NamedTuple):
    names: dict[int, str]
    runs: dict[tuple[date, int], Run]  # by date and player

    def merged(self, other: "Friends") -> "Friends":
        """The run that was here first stands."""
        names = dict(self.names)
        for player, name in other.names.items():
            if len(names) < MOST_FRIENDS:
                names.setdefault(player, name)
        runs = [item for item in (other.runs | self.runs).items() if item[0][1] in names]
        return Friends(names, dict(sorted(runs)[-MOST_RUNS:]))

    def without(self, players: set[int]) -> "Friends":
        names = {player: name for player, name in self.names.items() if player not in players}
        return Friends(names, {key: run for key, run in self.runs.items() if key[1] in names})


def _load(_: str, data: Data) -> Friends:
    friends = Friends({}, {})
    for code, entry in typed(data["friends"], dict).items():
        player = whole(to_number(packed_text(code)), LARGEST_ID)
        friends.names[player] = read_name(typed(typed(entry, dict)["name"], str))
        for day, row in typed(entry["runs"], dict).items():
            friends.runs[read_date(day), player] = Run.load(row)
    return friends


def _dump(friends: Friends) -> Data:
    entries: dict[int, Data] = {
        player: {"name": name, "runs": {}} for player, name in friends.names.items()
    }
    for (day, player), run in sorted(friends.runs.items()):
        entries[player]["runs"][day.isoformat()] = run.dump()
    return {"friends": {to_text(player): entry for player, entry in entries.items()}}


FRIENDS = Kind("friends", _load, _dump)
