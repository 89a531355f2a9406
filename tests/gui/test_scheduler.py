import time
import tkinter as tk
from functools import partial
from itertools import groupby

from fifteen.gui.scheduler import Slices, Timer


def test_long_jobs_take_turns_and_a_timer_is_put_off_once_at_a_time(window, monkeypatch):
    log, resume = [], Timer._resume
    monkeypatch.setattr(Timer, "_resume", lambda timer: (log.append("wait"), resume(timer)))

    def job(name):
        for _step in range(20):
            time.sleep(0.004)
            log.append(name)
            yield

    jobs = [Slices(window.root), Slices(window.root)]
    for slices, name in zip(jobs, "ab", strict=True):
        slices.start(job(name))
    window.wait_for(lambda: not any(slices.busy for slices in jobs))
    turns = [name for name, _run in groupby(name for name in log if name != "wait")]
    assert len(turns) >= 30 and log.count("wait") < 100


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
