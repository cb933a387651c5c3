"""Searches that run in slices between requests.

After each request the app names the jobs that it still wants, most urgent first. The rest are
dropped, which cancels them.
"""

from collections.abc import Callable, Generator, Hashable
from typing import Any, Generic, TypeVar

Progress = TypeVar("Progress")
Value = TypeVar("Value")


class Job(Generic[Progress, Value]):
    def __init__(self, slices: Generator[Progress | None, None, Value]) -> None:
        self._slices = slices
        self.done = False
        self.progress: Progress | None = None  # the last thing that the search had to report
        self.value: Value | None = None

    def step(self) -> bool:
        """Do one slice, and tell whether it brought news."""
        try:
            report = next(self._slices)
        except StopIteration as end:
            self.done, self.value = True, end.value
            return True
        self.progress = report or self.progress
        return report is not None

    def hurry(self, slices: int) -> bool:
        """Do up to so many slices now, and tell whether it is done."""
        while slices and not self.done:
            self.step()
            slices -= 1
        return self.done

    @property
    def latest(self) -> Value | Progress | None:
        return self.value if self.done else self.progress


class Jobs:
    def __init__(self) -> None:
        self._running: dict[Hashable, Job[Any, Any]] = {}
        self._wanted: dict[Hashable, Job[Any, Any]] = {}

    def want(
        self, key: Hashable, start: Callable[[], Generator[Progress | None, None, Value]]
    ) -> Job[Progress, Value]:
        job = self._wanted.get(key) or self._running.get(key) or Job(start())
        self._wanted[key] = job
        return job

    def found(self, key: Hashable) -> Any:
        """What a job that is wanted has found, or None until it has ended."""
        job = self._wanted.get(key) or self._running.get(key)
        return job and job.value

    def forget(self, key: Hashable) -> None:
        self._wanted.pop(key, None)
        self._running.pop(key, None)

    def drop_unwanted(self) -> None:
        self._running, self._wanted = self._wanted, {}

    def work(self) -> str:
        for job in self._running.values():
            if not job.done:
                return "news" if job.step() else "busy"
        return "idle"
