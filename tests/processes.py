"""Watching other processes from a test."""

import time
from unittest import mock

import psutil

PATIENCE = 120  # seconds after which a wait has failed. No passing test comes near it.


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "Timed out."
        time.sleep(0.01)
    return result


def unfinished(worker, is_answer=lambda _report: False):
    """Within this context a worker's task never ends, however fast it is: its answer is lost."""
    receive = worker.receive

    def all_but_the_answer(wait=0):
        message = receive(wait)
        if message and (message.kind != "report" or is_answer(message.value)):
            worker.busy = True
            return None
        return message

    return mock.patch.object(worker, "receive", all_but_the_answer)
