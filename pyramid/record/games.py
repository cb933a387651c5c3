"""Saved games, and what is entered about each: its result, its accuracy and any help."""

from pyramid.play.game import Game
from pyramid.record.dailies import Dailies
from pyramid.record.profile import HELPED, fingerprint, merge_helped
from pyramid.record.progress import ACCURACY, MOST_ACCURACIES
from pyramid.record.results import RESULTS, Result, Results, label_of, result_of
from pyramid.record.save import GAME, RERUN, slot_date
from pyramid.record.store import Store
from pyramid.rules.cards import Deck


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.dailies = Dailies(store)

    def game(self, slot: str) -> Game | None:
        """The game to show for a slot."""
        day = slot_date(slot)
        return self.dailies.game(day) if day else self.store.get(GAME, slot)

    def save(self, game: Game, now: int) -> None:
        """Keep a game, and make the record agree with it. Only a win is there for good."""
        entered = self.result(game)
        stands = entered and (entered.medal or game.given_up)
        if not stands and (entered or not game.finished):
            self._put_accuracy(game, None)
        if game.day:
            self.dailies.save(game.day, game, now)
            return
        if game.counts and not stands and (entered or game.finished):
            results = self._results_beside(game).without(game.id)
            if game.finished:
                # A system clock that is wrong now, or was once, must not reorder a streak.
                after = [part.latest + 1 for part in self._result_parts(game.mode.name)]
                results = results.plus(result_of(game, max([now, *after])))
            self.store.put(RESULTS, label_of(game), results if results.rows else None)
        self.store.put(GAME, game.slot, game)

    def forget(self, game: Game) -> None:
        """Take a game off its table, leaving any result as it is."""
        if game.day:
            self.dailies.put(game.day, None)
        else:
            self.store.put(GAME, game.slot, None)

    def result(self, game: Game) -> Result | None:
        if game.day:
            finished = self.dailies.on(game.day).find(game.id)
            return finished and finished.result()
        return self._results_beside(game).find(game.id) if game.counts and game.began else None

    def has_result(self, game: Game) -> bool:
        return self.result(game) is not None

    def saved_slots(self) -> list[str]:
        return sorted({*self.store.labels(GAME), *self.store.labels(RERUN)})

    def note_accuracy(self, game: Game, now: int, percent: int) -> None:
        if self.accuracy_of(game) != percent:
            self._put_accuracy(game, (now // 1000, percent))

    def accuracy_of(self, game: Game) -> int | None:
        return self.accuracies(_accuracy_label(game)).get(game.id)

    def accuracies(self, mode: str) -> dict[int, int]:
        games = self.store.get(ACCURACY, mode) or {}
        return {game: percent for game, (_, percent) in games.items()}

    def note_help(self, deck: Deck) -> None:
        """Help on a deck counts for every real game on it, open now or begun later."""
        if not self.was_helped(deck):
            helped = merge_helped(self.store.get(HELPED) or [], [fingerprint(deck)])
            self.store.put(HELPED, "", helped)

    def was_helped(self, deck: Deck) -> bool:
        return fingerprint(deck) in (self.store.get(HELPED) or [])

    def games_on(self, deck: Deck) -> list[Game]:
        """The games that help on this deck would mark."""
        # A first sieve on the stored text spares replaying every open Daily.
        ranks = "".join(card[0] for card in deck)
        found = [
            self.store.get(kind, slot)
            for kind in (GAME, RERUN)
            for slot in self.store.labels(kind)
            if _ranks_in(self.store.raw(kind.part(slot)) or "").startswith(ranks)
        ]
        return [g for g in found if g and g.counts and not (g.finished or g.assisted)]

    def _results_beside(self, game: Game) -> Results:
        return self.store.get(RESULTS, label_of(game)) or Results()

    def _result_parts(self, mode: str) -> list[Results]:
        parts = [self.store.get(RESULTS, label) for label in self.store.labels(RESULTS, mode)]
        return [part for part in parts if part]

    def _put_accuracy(self, game: Game, entry: tuple[int, int] | None) -> None:
        label = _accuracy_label(game)
        games = dict(self.store.get(ACCURACY, label) or {})
        if games.pop(game.id, None) or entry:
            kept = [*games.items(), *([(game.id, entry)] if entry else [])]
            self.store.put(ACCURACY, label, dict(kept[-MOST_ACCURACIES:]) or None)


def _ranks_in(save: str) -> str:
    return save.partition('"deck":')[2].lstrip(' "')[::2]


def _accuracy_label(game: Game) -> str:
    return game.mode.name if game.counts else game.slot
