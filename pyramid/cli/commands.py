"""What each command does. A command's docstring is its help, and it imports only what it uses."""

import os
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pyramid.cli import wording
from pyramid.cli.output import Output, Record
from pyramid.rules import MODES, Position
from pyramid.rules.goals import Goal, goal_named
from pyramid.solver import finish, search_verdict
from pyramid.text import InputError

if TYPE_CHECKING:
    from datetime import date

    from pyramid.puzzles import Puzzle

_BOARDS_SHOWN = 12


def deal(arguments: Namespace) -> None:
    """Print new deals, a numbered deal or a date's Daily."""
    from pyramid.rules.shuffle import numbered_deck

    with Output(arguments.json) as output:
        for done, (number, day) in enumerate(_deals(arguments), 1):
            record: Record = {"number": number, "deck": numbered_deck(number)}
            if day:
                record["date"] = day.isoformat()
            mode = arguments.mode or MODES["easy"]
            output.write(record, done / arguments.count, wording.deal, mode)


def solve(arguments: Namespace) -> None:
    """Find a winning line or the best line for a goal, or prove that no line wins."""
    from pyramid import solver
    from pyramid.cli.games import games

    goal = None if arguments.goal is None else goal_named(arguments.goal)
    if arguments.need is not None and not goal:
        raise InputError("cli.needGoal")
    if arguments.best and not arguments.mode.rules.open_stock:
        raise InputError("cli.bestMode")
    with Output(arguments.json) as output:
        for game in games(arguments):
            record: Record
            if goal:
                record = _best_line(game.position, goal, arguments.need)
            elif arguments.best:
                record = _best_win(game.position)
            else:
                solution = solver.solve(game.position)
                record = {"verdict": solution.verdict, "moves": solution.moves}
            output.write(record | game.about(), game.progress, wording.solution, game, goal)


def advise(arguments: Namespace) -> None:
    """Give the coach's move and each move's odds, from the cards that have been seen."""
    from pyramid.cli.games import games
    from pyramid.coach.odds import Advice, find_advice

    with Output(arguments.json) as output:
        for game in games(arguments, takes_unseen=True):
            advice = Advice(None, {}, exact=True)
            if game.position.legal_moves():
                advice = finish(find_advice(game.seen(), limit=None))
            record = {"move": advice.move, "odds": advice.odds, "exact": advice.exact}
            output.write(record | game.about(), game.progress, wording.advice, game)


def review(arguments: Namespace) -> None:
    """Say where a game was lost, and whether by a mistake or by bad luck."""
    from pyramid.cli.games import games
    from pyramid.coach.review import find_accuracy, find_blame

    with Output(arguments.json) as output:
        for game in games(arguments):
            sights = [game.seen(moves) for moves in range(len(game.positions))]
            finding = finish(find_blame(game.positions, game.moves, sights, limit=None))
            record: Record = {
                "blame": finding.blame,
                "move_number": None if finding.move_index is None else finding.move_index + 1,
                "better": finding.better,
                "reason": finding.reason and str(finding.reason.message),
            }
            # Grading every move takes far longer than finding the one that lost.
            accuracy = None if arguments.json else finish(find_accuracy(game.moves, sights))
            output.write(record | game.about(), game.progress, wording.review, game, accuracy)


def replay(arguments: Namespace) -> None:
    """Play moves on each deck and print the position."""
    from pyramid.cli.games import games

    with Output(arguments.json) as output:
        for game in games(arguments, takes_unseen=True):
            position = game.position
            record: Record = {
                "status": position.status,
                "score": game.score,
                "pass": position.pass_number,
                "legal": position.legal_moves(),
                "pyramid": position.pyramid,
                "reserve": position.reserve,
                "stock": wording.stock_of(game.written()),
                "waste": position.waste,
            }
            output.write(record | game.about(), game.progress, wording.replay, game)


def journey(arguments: Namespace) -> None:
    """List the Journey's levels, or show one with a line that earns three stars."""
    from pyramid.kinds.journey.levels import level_numbered, levels

    is_list = arguments.level is None
    with Output(arguments.json, spaced=not is_list) as output:
        for level in levels() if is_list else [level_numbered(arguments.level)]:
            record: Record = {
                "level": level.number,
                "chapter": level.chapter,
                "mode": level.mode,
                "deck": level.deck,
                "start": level.start,
                "goal": level.goal.name,
                "stars": level.stars,
                "moves": level.moves,
            }
            output.write(record, None, wording.level_line if is_list else wording.level, level)


def puzzle(arguments: Namespace) -> None:
    """Print puzzles by number, date or rating, each with its trap and a win."""
    with Output(arguments.json) as output:
        for done, (found, day) in enumerate(_puzzles(arguments), 1):
            record = found._asdict() | ({"date": day.isoformat()} if day else {})
            output.write(record, done / arguments.count, wording.puzzle, found)


def expedition(arguments: Namespace) -> None:
    """Print an open expedition's boards, or a date's three with moves that meet each target."""
    from pyramid.kinds.expedition import routes

    if arguments.number is None:
        days, count = _dates(arguments.date, arguments.count), arguments.count * len(routes.GRADES)
        wanted = (routes.dated_route(day, grade) for day in days for grade in routes.GRADES)
    else:
        first, count = routes.numbered_route(arguments.number).number, arguments.count
        wanted = (routes.Route(number) for number, _ in _numbers(first, count))
    with Output(arguments.json) as output:
        for done, route in enumerate(wanted, 1):
            boards = [finish(route.find_board(index)) for index in range(_BOARDS_SHOWN)]
            record: Record = {"number": route.number}
            if route.day:
                goal = "boards" if route.goal == routes.BOARDS else route.goal.name
                record = {"date": str(route.day), "grade": route.grade, "goal": goal}
                record |= {"target": route.start.target, "lines": route.proof(boards)}
            numbers = [board.number for board in boards]
            decks = [routes.start_of(number).cards() for number in numbers]
            record |= {"deals": route.start.deals, "decks": decks, "numbers": numbers}
            output.write(record, done / count, wording.expedition, route)


def serve(arguments: Namespace) -> None:
    """Serve the game on 127.0.0.1."""
    from pyramid.cli import server

    server.serve(arguments.port, not arguments.no_browser)


def _best_line(position: Position, goal: Goal, need: int | None) -> Record:
    from pyramid.solver.best_line import best_line

    value, moves, winning, met = best_line(position, goal.name, need)
    return {
        "verdict": "winnable" if winning else "unwinnable",
        "moves": moves,
        "value": value,
        "goal": goal.name,
        "winning": winning and winning._asdict(),
    } | ({} if need is None else {"need": need, "met": met})


def _best_win(position: Position) -> Record:
    from pyramid.solver.goals import search_goal

    if finish(search_verdict(position, limit=None)) == "unwinnable":
        return {"verdict": "unwinnable", "moves": (), "score": None}
    # A win's bonus is more than all the cards give, so the highest score is a win.
    best = finish(search_goal(position, Goal("score"), limit=None))
    return {"verdict": "winnable", "moves": best.moves, "score": best.value}


def _deals(arguments: Namespace) -> "Iterator[tuple[int, date | None]]":
    """The number of each deal that was asked for, and its date if it is a Daily."""
    from pyramid.deals import find_daily, find_deal, find_rated_deal
    from pyramid.record.settings import read_difficulty
    from pyramid.record.store import Store
    from pyramid.rules.shuffle import read_deal_number

    count, mode = arguments.count, arguments.mode
    if arguments.number is not None:
        yield from _numbers(read_deal_number(arguments.number), count)
    elif arguments.date is not None or mode == MODES["daily"]:
        if mode not in (None, MODES["daily"]):
            raise InputError("cli.dateMode", mode=mode.name)
        if arguments.difficulty:
            raise InputError("cli.noDifficulty", mode=mode.name)
        for day in _dates(arguments.date, count):
            yield finish(find_daily(day)), day
    else:
        mode = mode or MODES["easy"]
        wanted = arguments.difficulty or read_difficulty(Store(), mode.name)  # a new player's
        if wanted != "any" and not mode.proven:
            raise InputError("cli.noDifficulty", mode=mode.name)
        for _ in range(count):
            seed = int.from_bytes(os.urandom(8))
            if wanted == "any":
                yield finish(find_deal(mode, seed)), None
            else:
                yield finish(find_rated_deal(mode, wanted, seed)).number, None


def _puzzles(arguments: Namespace) -> "Iterator[tuple[Puzzle, date | None]]":
    """Each puzzle that was asked for, and its date if it has one."""
    from pyramid.puzzles import find_dated, find_puzzle, find_rated, read_puzzle_number
    from pyramid.puzzles.training import find_with_idea, read_idea

    ideas = [] if arguments.idea is None else [read_idea(arguments.idea)]
    if ideas and arguments.rating is None:
        raise InputError("cli.ideaNeedsRating")
    if arguments.number is not None:
        for number, _ in _numbers(read_puzzle_number(arguments.number), arguments.count):
            yield finish(find_puzzle(number)), None
    elif arguments.rating is None:
        yield from (
            (finish(find_dated(day)), day) for day in _dates(arguments.date, arguments.count)
        )
    else:
        given: set[int] = set()
        for _ in range(arguments.count):
            wanted = arguments.rating, int.from_bytes(os.urandom(8)), given
            found = finish(find_with_idea(ideas, *wanted) if ideas else find_rated(*wanted))
            given.add(found.number)
            yield found, None


def _numbers(first: int, count: int) -> Iterator[tuple[int, None]]:
    from pyramid.rules.shuffle import LAST_DEAL

    if first + count - 1 > LAST_DEAL:
        raise InputError("cli.countPastEnd", last=LAST_DEAL)
    return ((number, None) for number in range(first, first + count))


def _dates(first: str | None, count: int) -> "Iterator[date]":
    from datetime import date, timedelta

    from pyramid.rules.shuffle import read_date

    start = date.today() if first is None else read_date(first)
    if count - 1 > (date.max - start).days:
        raise InputError("cli.countPastEnd", last=date.max.isoformat())
    return (start + timedelta(days) for days in range(count))
