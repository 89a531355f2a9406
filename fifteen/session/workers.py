"""Long work runs in another process, which can be killed and which dies with its parent.

The work is given as a `Task`. The window imports each task's module, so such a module imports
Numba, NumPy, networkx and ReportLab only inside its functions.
"""

import gc
import inspect
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, ParamSpec, TypeVar

from fifteen import i18n
from fifteen.errors import FifteenError
from fifteen.i18n import _
from fifteen.session.processes import Job, lower_priority

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


P = ParamSpec("P")
T_co = TypeVar("T_co", covariant=True)


class Task(Generic[T_co]):
    """A call of a module-level function, to be made in a worker. mypy checks its arguments.

    If the function has a parameter ``report``, it is given a way to send progress. If it has one
    called ``stop``, it is given a function that turns true once its answer is no longer wanted.
    """

    def __init__(self, function: Callable[P, T_co], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.function: Callable[..., T_co] = function
        self.args, self.kwargs = args, kwargs

    def run(self, **hooks: object) -> T_co:
        """Make the call, with those of the hooks that the function takes."""
        taken = inspect.signature(self.function).parameters.keys() & hooks
        return self.function(*self.args, **self.kwargs, **{name: hooks[name] for name in taken})


@dataclass(frozen=True)
class Request:
    """A task on its way to the worker. Without one, it only stops what is running."""

    number: int
    task: Task[object] | None
    language: str


@dataclass(frozen=True)
class Message:
    """Progress, a result, a FifteenError, or the traceback of a fault in the task."""

    number: int
    kind: Literal["report", "done", "error", "crash"]
    value: Any


class WorkerDiedError(FifteenError):
    """The process ended without an answer."""


class Worker:
    """One process, started on first need, that works on the latest request only."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._job: Job | None = None
        self._number = 0
        self.busy = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def submit(self, task: Task[object]) -> None:
        """Start a task. An earlier one is told to stop, and its messages are dropped."""
        if self._process is None or not self._process.is_alive():
            self._spawn()
        self._send(task)
        self.busy = True

    def stop(self) -> None:
        """Tell the task to stop, and keep the process warm."""
        if self.busy:
            self._send(None)
        self.busy = False

    def kill(self) -> None:
        """End the process at once. The next task gets a new one, and a new pipe."""
        if self._process and self._pipe:
            self._process.kill()
            self._pipe.close()
        if self._job:
            self._job.close()
        self._process = self._pipe = self._job = None
        self.busy = False

    def receive(self, wait: float = 0) -> Message | None:
        """The next message of the present task, if there is one."""
        try:
            while self.busy and self._pipe and self._readable(wait):
                message: Message = self._pipe.recv()
                if message.number == self._number:
                    self.busy = message.kind == "report"
                    return message
        except (EOFError, OSError):
            self.kill()
            text = _(
                "The background worker stopped, perhaps for lack of memory. "
                "Try again: a new one will be started."
            )
            return Message(self._number, "error", WorkerDiedError(text))
        return None

    def _readable(self, seconds: float) -> bool:
        """Wait for a message. On Windows, a process that dies as it starts leaves its pipe open."""
        from multiprocessing.connection import wait

        assert self._pipe and self._process
        if not wait([self._pipe, self._process.sentinel], seconds):
            return False
        if not self._pipe.poll():
            raise EOFError
        return True

    def _spawn(self) -> None:
        import multiprocessing.connection  # Slow to import, and not needed until the window is up.

        self.kill()
        if sys.platform == "win32":  # Past 8 kB, a task would be held up until the worker reads.
            multiprocessing.connection.BUFSIZE = 2**20
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._process, self._pipe, self._job = process, ours, Job(process.pid or 0)

    def _send(self, task: Task[object] | None) -> None:
        self._number += 1
        if self._pipe:
            with suppress(OSError):  # `receive` reports a worker that has died
                self._pipe.send(Request(self._number, task, i18n.language()))


def _serve(pipe: "Connection") -> None:
    """The worker's life. A thread listens, so that a busy task hears of a newer request."""
    import multiprocessing

    multiprocessing.current_process().daemon = False  # so that it may have workers of its own
    _stand_behind_the_window()
    gc.set_threshold(50_000)  # Tasks make many small objects, and hardly any cycles.
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    sending = threading.Lock()

    def listen() -> None:
        with suppress(EOFError, OSError):
            while True:
                requests.put(pipe.recv())
        os._exit(0)  # The parent has gone.

    def send(message: Message) -> None:
        with sending, suppress(OSError):
            pipe.send(message)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        request = requests.get()
        if request.task and requests.empty():
            _run(request, send, lambda: not requests.empty())


def _run(request: Request, send: Callable[[Message], None], stop: Callable[[], bool]) -> None:
    def report(value: object) -> None:
        send(Message(request.number, "report", value))

    try:
        i18n.set_language(request.language)
        result = request.task and request.task.run(report=report, stop=stop)
        send(Message(request.number, "done", result))
    except FifteenError as error:
        send(Message(request.number, "error", error))
    except MemoryError:
        text = _("This ran out of memory. Try a smaller board or a lower limit.")
        send(Message(request.number, "error", FifteenError(text)))
    except Exception:
        send(Message(request.number, "crash", traceback.format_exc()))


def _stand_behind_the_window() -> None:
    """Leave Ctrl-C and the processor to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority()
    if sys.platform == "linux":  # Like a `Job`, this works while a task blocks the listener.
        import ctypes

        set_parent_death_signal = 1
        ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGKILL)
