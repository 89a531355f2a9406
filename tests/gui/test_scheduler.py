import tkinter as tk
from bisect import insort
from functools import partial
from operator import itemgetter

from fifteen.gui.scheduler import Slices, Timer


class EventLoop:
    """Tk's order of events, on a clock that only the test moves: due timers, else idle calls."""

    def __init__(self):
        self.now, self.timers, self.idle = 1.0, [], []

    def nametowidget(self, _name):
        return self

    def bind(self, *_binding):
        pass

    def after(self, ms, action):
        insort(self.timers, (self.now + ms / 1000, action), key=itemgetter(0))
        return "timer"

    def after_idle(self, action):
        self.idle.append(action)
        return "idle"

    def run(self):
        while self.timers or self.idle:
            due = [action for when, action in self.timers if when <= self.now]
            del self.timers[: len(due)]
            if not due:
                due, self.idle = self.idle, []
            if not due:
                self.now = self.timers[0][0]
            for action in due:
                action()


def test_long_jobs_take_turns_and_a_timer_is_put_off_once_at_a_time(monkeypatch):
    loop, log, resume = EventLoop(), [], Timer._resume
    monkeypatch.setattr("fifteen.gui.scheduler.perf_counter", lambda: loop.now)
    monkeypatch.setattr(Timer, "_run", (0.0, 0.0))
    monkeypatch.setattr(Timer, "_resume", lambda timer: (log.append("."), resume(timer)))

    def job(name):
        for _step in range(20):
            loop.now += 0.004
            log.append(name)
            yield

    for name in "ab":
        Slices(loop).start(job(name))
    loop.run()
    assert "".join(log).replace(".", "") == "ab" * 20
    assert "." in log and ".." not in "".join(log).rstrip(".")


def test_a_timer_that_destroys_its_widget_leaves_the_timers_that_it_starts_alone(window):
    """Tkinter names a command by its address, which a new one gets once the old is freed."""
    for _round in range(20):
        fired, doomed, owner = [], tk.Frame(window.root), tk.Frame(window.root)
        heirs = [Timer(owner, partial(fired.append, number)) for number in range(200)]

        def rebuild(doomed=doomed, heirs=heirs):
            doomed.destroy()
            for heir in heirs:
                heir.start()

        Timer(doomed, rebuild).start()
        window.wait_for(lambda fired=fired: len(fired) == 200)
        assert sorted(fired) == list(range(200))
