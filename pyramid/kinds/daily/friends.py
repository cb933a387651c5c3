"""Friends, and the Daily runs that they sent."""

from datetime import date
from typing import NamedTuple

from pyramid.formats.packing import to_number, to_text
from pyramid.kinds.daily.tries import Run
from pyramid.record.fields import LARGEST_ID, Data, Fields, packed_text, typed, whole
from pyramid.record.store import Part, Store
from pyramid.rules.shuffle import read_date
from pyramid.text.names import read_name

MOST_FRIENDS = 100
MOST_RUNS = 2000  # past this, the runs of the oldest dates go


class Friends(NamedTuple):
    names: dict[int, str]
    runs: dict[tuple[date, int], Run]  # by date and player

    def merged(self, other: "Friends") -> "Friends":
        """The run that was here first stands, unless it was given up and the other was won."""
        names = dict(self.names)
        for player, name in other.names.items():
            if len(names) < MOST_FRIENDS:
                names.setdefault(player, name)
        kept = {
            key: run
            for key, run in self.runs.items()
            if run.won or not other.runs.get(key, run).won
        }
        runs = [item for item in (other.runs | kept).items() if item[0][1] in names]
        return Friends(names, dict(sorted(runs)[-MOST_RUNS:]))

    def since(self, day: date) -> "Friends":
        runs = {key: run for key, run in self.runs.items() if key[0] >= day}
        return Friends({player: self.names[player] for _, player in runs}, runs)

    def without(self, players: set[int]) -> "Friends":
        names = {player: name for player, name in self.names.items() if player not in players}
        return Friends(names, {key: run for key, run in self.runs.items() if key[1] in names})


def friends_in(store: Store) -> Friends:
    return store.get(FRIENDS) or Friends({}, {})


def _load(_: str, data: Fields) -> Friends:
    friends = Friends({}, {})

    def read_friend(code: str, entry: object) -> None:
        player, fields = whole(to_number(packed_text(code)), LARGEST_ID), Fields(typed(entry, dict))
        rows = typed(fields["runs"], dict).items()
        friends.names[player] = fields.optional(
            "name", lambda text: read_name(typed(text, str)), ""
        )
        friends.runs.update(
            data.each(rows, lambda day, row: ((read_date(day), player), Run.load(row)))
        )

    data.each(typed(data["friends"], dict).items(), read_friend)
    return friends


def _dump(friends: Friends) -> Data:
    entries: dict[int, Data] = {
        player: {"name": name, "runs": {}} for player, name in friends.names.items()
    }
    for (day, player), run in sorted(friends.runs.items()):
        entries[player]["runs"][day.isoformat()] = run.dump()
    return {"friends": {to_text(player): entry for player, entry in entries.items()}}


FRIENDS = Part("friends", _load, _dump, Friends.merged, damage="friends")
