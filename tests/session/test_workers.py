import operator
import os
import signal
import subprocess
import sys

import psutil
import pytest

from fifteen import i18n
from fifteen.errors import InputError
from fifteen.puzzle.board import check_size
from fifteen.session.workers import Task, Worker, WorkerDiedError
from tests.processes import alive, wait_until
from tests.session import tasks


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.kill()


def messages(worker):
    found = []
    while worker.busy:
        message = worker.receive(wait=60)
        found.append((message.kind, message.value))
    return found


def test_progress_comes_before_the_result(worker):
    worker.submit(Task(tasks.count, 2))
    assert messages(worker) == [("report", 0), ("report", 1), ("done", "counted")]


def test_a_new_task_stops_the_old_one_whose_answer_is_dropped(worker):
    worker.submit(Task(tasks.until_stopped))
    assert worker.receive(wait=60).value == "started"
    pid = worker.pid
    worker.submit(Task(tasks.count, 0))
    assert messages(worker) == [("done", "counted")] and worker.pid == pid


def test_an_error_arrives_in_the_language_of_the_caller(worker):
    i18n.set_language("de")
    worker.submit(Task(check_size, 13, 13))
    [(kind, error)] = messages(worker)
    assert kind == "error" and isinstance(error, InputError) and "zu groß" in str(error)


def test_a_fault_arrives_as_its_traceback(worker):
    worker.submit(Task(operator.truediv, 1, 0))
    [(kind, text)] = messages(worker)
    assert kind == "crash" and "ZeroDivisionError" in text


def test_a_worker_that_dies_is_reported_and_replaced(worker):
    worker.submit(Task(tasks.until_stopped))
    worker.receive(wait=60)
    os.kill(worker.pid, signal.SIGTERM)
    [(_kind, error)] = messages(worker)
    assert isinstance(error, WorkerDiedError)
    worker.submit(Task(tasks.count, 0))
    assert messages(worker) == [("done", "counted")]


def test_a_busy_worker_does_not_outlive_a_killed_parent():
    script = """if True:
        import time
        from fifteen.session.workers import Task, Worker
        from tests.session import tasks
        worker = Worker()
        worker.submit(Task(tasks.for_ever))
        worker.receive(wait=60)
        print(worker.pid, flush=True)
        time.sleep(60)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert alive(pid)
        parent.kill()
    wait_until(lambda: not alive(pid))


def test_a_worker_yields_the_processor_to_the_window(worker):
    worker.submit(Task(tasks.count, 0))
    messages(worker)
    ours, its = psutil.Process().nice(), psutil.Process(worker.pid).nice()
    assert its == (psutil.BELOW_NORMAL_PRIORITY_CLASS if os.name == "nt" else min(ours + 5, 19))


def test_a_worker_that_dies_as_it_starts_is_reported_whatever_it_was_sent(worker):
    worker._spawn()
    psutil.Process(worker.pid).suspend()
    worker.submit(
        Task(len, bytes(7_000 if sys.platform == "darwin" else 100_000))
    )  # This must not wait for the worker.
    psutil.Process(worker.pid).kill()
    [(_kind, error)] = messages(worker)
    assert isinstance(error, WorkerDiedError)
