"""Running compiled loops side by side."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_THREADS = 64


def cores() -> int:
    """How many threads are worth running."""
    usable = getattr(os, "sched_getaffinity", None)
    return min(8, len(usable(0)) if usable else os.cpu_count() or 1)


def thread_map(jobs: Sequence[Callable[[], T]], threads: int) -> list[T]:
    """Do the jobs on up to this many threads, the caller's among them, and return the results.

    Unlike a pool, this still works while Python shuts down, so tables in the making get saved.
    """
    results: dict[int, T] = {}
    errors: list[BaseException] = []
    waiting = list(enumerate(jobs))[::-1]

    def work() -> None:
        while not errors:
            try:
                place, job = waiting.pop()
            except IndexError:
                return
            try:
                results[place] = job()
            except BaseException as error:
                errors.append(error)

    helpers = []
    for _helper in range(min(threads, len(jobs)) - 1):
        helper = threading.Thread(target=work)
        try:
            helper.start()
        except RuntimeError:  # No new threads at shutdown, or none left: do it alone.
            break
        helpers.append(helper)
    work()
    for helper in helpers:
        helper.join()
    if errors:
        raise errors[0]
    return [results[place] for place in range(len(jobs))]
