"""Tasks for the workers under test."""

import time


def count(steps, report):
    for step in range(steps):
        report(step)
    return "counted"


def until_stopped(report, stop):
    report("started")
    while not stop():
        time.sleep(0.001)
    return "stale"


def for_ever(report):
    report("started")
    while True:
        pass
