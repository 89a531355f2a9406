"""Watching other processes from a test."""

import time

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
