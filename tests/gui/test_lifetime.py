import time
from itertools import groupby

from fifteen.gui.lifetime import Slices, Timer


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
