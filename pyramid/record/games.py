"""Saved games, and what is entered about each: its result, stars, accuracy and any help."""

from pyramid.play.game import FREE, Game
from pyramid.play.kinds import JOURNEY, PUZZLE, PuzzleGame, slot_date
from pyramid.record.daily.book import Dailies
from pyramid.record.profile import COACHED, HELPED, LATEST, fingerprint, line_marks, merge_helped
from pyramid.record.progress import (
    ACCURACY,
    ENDED,
    LEVELS,
    MOST_ACCURACIES,
    Ended,
    merge_ended,
    merge_levels,
)
from pyramid.record.puzzles import Puzzles
from pyramid.record.results import RESULTS, Result, Results, label_of, result_of
from pyramid.record.save import GAME, RERUN, UNGRADED
from pyramid.record.store import Kind, Store
from pyramid.rules import Move
from pyramid.rules.cards import Deck
from pyramid.rules.modes import HOUSE

MOST_UNGRADED = 20  # bounds the room that is taken if games end faster than they are graded
MOST_LOOKED_AT = 20  # puzzles that stay saved though no move was made


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.dailies = Dailies(store)
        self.puzzles = Puzzles(store)

    def game(self, slot: str) -> Game | None:
        """The game to show for a slot."""
        day = slot_date(slot)
        return self.dailies.game(day) if day else self.stored_game(slot)

    def stored_game(self, slot: str) -> Game | None:
        store = self.store
        return store.get(RERUN, slot) or store.get(GAME, slot) or self._older_level(slot)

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
        if game.level:
            self.note_level(game.level.number, game.stars)
        if isinstance(game, PuzzleGame):
            self.puzzles.follow(game, now)
        if not game.counts and game.began:
            self.note_ended(game, game.won if game.finished else None)
        self._put(game.slot, game)
        family = game.slot.replace(".", ":").partition(":")[0]
        if family in (JOURNEY, HOUSE, PUZZLE) and game.began:
            self.store.put(LATEST, "", (self.store.get(LATEST) or {}) | {family: game.slot})

    def leave(self, game: Game) -> None:
        """Another game takes the table."""
        if not game.worth_keeping:
            self.forget(game)
        elif isinstance(game, PuzzleGame) and not game.began:
            saved = [self.game(slot) for slot in self.saved_slots() if slot.startswith(PUZZLE)]
            seen = [each for each in saved if isinstance(each, PuzzleGame) and not each.began]
            for each in sorted(seen, key=lambda each: each.opened)[:-MOST_LOOKED_AT]:
                self.forget(each)

    @property
    def ended(self) -> Ended:
        return self.store.get(ENDED) or {}

    def note_ended(self, game: Game, won: bool | None) -> None:
        """How a game that has no result has ended, or with None that it goes on."""
        if self.ended.get(game.id) != won:
            others = {each: how for each, how in self.ended.items() if each != game.id}
            own = {} if won is None else {game.id: won}
            self.store.put(ENDED, "", merge_ended(others, own) or None)

    def forget(self, game: Game) -> None:
        """Take a game off its table, leaving any result as it is."""
        if game.day:
            self.dailies.put(game.day, None)
        else:
            self._put(game.slot, None)

    def result(self, game: Game) -> Result | None:
        if game.day:
            finished = self.dailies.on(game.day).find(game.id)
            return finished and finished.result()
        return self._results_beside(game).find(game.id) if game.counts and game.began else None

    def counted(self, game: Game) -> Result | None:
        """Its result, if the statistics hold that. They hold only a date's first."""
        if game.day:
            first = self.dailies.on(game.day).first
            return first.result() if first and first.game == game.id else None
        return self.result(game)

    def has_result(self, game: Game) -> bool:
        return self.result(game) is not None

    def saved_slots(self) -> list[str]:
        slots = {*self.store.labels(GAME), *self.store.labels(RERUN)}
        older = self.store.get(GAME, JOURNEY)
        return sorted((slots | {older.slot} if older else slots) - {JOURNEY})

    def latest(self, family: str) -> str | None:
        """The slot of the level, house rules or puzzle that was played last on this device."""
        return (self.store.get(LATEST) or {}).get(family)

    def puzzle_under_way(self) -> Game | None:
        """The rated puzzle that was played last, if it waits to be finished."""
        game = self.game(self.latest(PUZZLE) or PUZZLE)
        rated = isinstance(game, PuzzleGame) and game.puzzle.rating and not game.puzzle.day
        return game if game and rated and game.under_way else None

    def note_level(self, number: int, stars: int) -> None:
        if stars > self.level_stars.get(number, 0):
            self.store.put(LEVELS, "", merge_levels(self.level_stars, {number: stars}))

    @property
    def level_stars(self) -> dict[int, int]:
        return self.store.get(LEVELS) or {}

    def await_accuracy(self, game: Game) -> None:
        """Keep a finished game until it is graded, through a new deal and a reload."""
        if game.counts and game.finished and game.id not in self.accuracies(game.mode.name):
            for label in self.store.labels(UNGRADED)[MOST_UNGRADED - 1 :]:
                self.store.put(UNGRADED, label, None)
            self.store.put(UNGRADED, str(game.id), game)

    def next_ungraded(self) -> Game | None:
        waiting = (self.store.get(UNGRADED, label) for label in self.store.labels(UNGRADED))
        return next(filter(None, waiting), None)

    def note_accuracy(self, game: Game, now: int, percent: int | None) -> None:
        self._put_accuracy(game, None if percent is None else (now // 1000, percent))

    def accuracies(self, mode: str) -> dict[int, int]:
        games = self.store.get(ACCURACY, mode) or {}
        return {game: percent for game, (_, percent) in games.items()}

    def help_price(self, game: Game) -> str | None:
        """The catalogue's name for what help would cost a game now, if anything."""
        price = game.help_price
        if price and isinstance(game, PuzzleGame) and self.puzzles.is_at_stake(game):
            return "rating"
        return "dailyAgain" if price and game.day and self.dailies.on(game.day).first else price

    def mark(self, game: Game, now: int) -> None:
        """The solver has told the player something about a game that has no result yet."""
        if game.help_price != FREE and not game.assisted:
            game.assisted = True
            self.save(game, now)

    def note_hint(self, game: Game, move: Move) -> None:
        self._note(COACHED, line_marks(game, [*game.moves, move])[-1])

    def hinted(self, game: Game) -> frozenset[int]:
        """The indexes of its moves that a hint gave."""
        noted = set(self.store.get(COACHED) or [])
        return frozenset(
            at for at, mark in enumerate(line_marks(game, game.moves)) if mark in noted
        )

    def note_recovery(self, game: Game) -> None:
        """It was lost, and the move that lost it is being taken back."""
        self._note(COACHED, fingerprint(game.deck, game.id))

    def was_recovered(self, game: Game) -> bool:
        return fingerprint(game.deck, game.id) in (self.store.get(COACHED) or [])

    def note_help(self, deck: Deck) -> None:
        """Help on a deck counts for every real game on it, open now or begun later."""
        self._note(HELPED, fingerprint(deck))

    def was_helped(self, deck: Deck) -> bool:
        return fingerprint(deck) in (self.store.get(HELPED) or [])

    def note_told(self, game: Game) -> None:
        """Help after a result counts for that game alone, if it is taken up again."""
        if not self.was_told(game):
            self._note(HELPED, fingerprint(game.deck, game.id))

    def was_told(self, game: Game) -> bool:
        noted = self.store.get(HELPED) or []
        return (game.counts and self.was_helped(game.deck)) or fingerprint(
            game.deck, game.id
        ) in noted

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

    def _note(self, kind: Kind[list[int]], mark: int) -> None:
        if mark not in (noted := self.store.get(kind) or []):
            self.store.put(kind, "", merge_helped(noted, [mark]))

    def _older_level(self, slot: str) -> Game | None:
        """Version 2 had one slot for all levels. Its game moves out when it is next saved."""
        older = self.store.get(GAME, JOURNEY) if slot.startswith(JOURNEY) else None
        return older if older and older.slot == slot else None

    def _put(self, slot: str, game: Game | None) -> None:
        if self._older_level(slot):
            self.store.put(GAME, JOURNEY, None)
        self.store.put(GAME, slot, game)

    def _results_beside(self, game: Game) -> Results:
        return self.store.get(RESULTS, label_of(game)) or Results()

    def _result_parts(self, mode: str) -> list[Results]:
        parts = [self.store.get(RESULTS, label) for label in self.store.labels(RESULTS, mode)]
        return [part for part in parts if part]

    def _put_accuracy(self, game: Game, entry: tuple[int, int] | None) -> None:
        self.store.put(UNGRADED, str(game.id), None)
        label = game.mode.name
        games = dict(self.store.get(ACCURACY, label) or {})
        if games.pop(game.id, None) or entry:
            kept = [*games.items(), *([(game.id, entry)] if entry else [])]
            self.store.put(ACCURACY, label, dict(kept[-MOST_ACCURACIES:]) or None)


def _ranks_in(save: str) -> str:
    return save.partition('"deck":')[2].lstrip(' "')[::2]
