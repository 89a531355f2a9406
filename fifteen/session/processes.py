"""What keeps a child process in its place, in each system's own terms."""

import os
import sys
from contextlib import suppress

_BELOW_NORMAL_PRIORITY = 0x4000
_SET_QUOTA_AND_TERMINATE = 0x101
_EXTENDED_LIMITS, _LIMIT_PROCESS_MEMORY, _KILL_ON_CLOSE = 9, 0x100, 0x2000


class Job:
    """A Windows job object: the process and all that it starts end at `close`, or when we do.

    Each of them may take ``memory`` bytes, if that is given. On other systems it does nothing.
    """

    def __init__(self, pid: int, memory: int = 0) -> None:
        self._handle = 0
        if sys.platform == "win32":
            import ctypes

            class Limits(ctypes.Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
                class Basic(ctypes.Structure):
                    _fields_ = (
                        ("times", ctypes.c_int64 * 2),
                        ("flags", ctypes.c_uint32),
                        ("sizes", ctypes.c_size_t * 4),
                        ("classes", ctypes.c_uint32 * 2),
                    )

                _fields_ = (
                    ("basic", Basic),
                    ("io", ctypes.c_uint64 * 6),
                    ("memory", ctypes.c_size_t * 4),
                )

            kernel, limits = ctypes.windll.kernel32, Limits()
            limits.basic.flags = _KILL_ON_CLOSE | _LIMIT_PROCESS_MEMORY * bool(memory)
            limits.memory[0] = min(memory, sys.maxsize)
            self._handle = kernel.CreateJobObjectW(None, None)  # Handles fit in 32 bits.
            kernel.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            process = kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid)
            kernel.AssignProcessToJobObject(self._handle, process)
            kernel.CloseHandle(process)

    def close(self) -> None:
        if sys.platform == "win32" and self._handle:
            import ctypes

            ctypes.windll.kernel32.TerminateJobObject(self._handle, 1)
            ctypes.windll.kernel32.CloseHandle(self._handle)
        self._handle = 0


def confine(pid: int, memory: int, cpu_seconds: int = 0) -> Job:
    """Keep a process from filling the memory, and from running on if we are killed first.

    macOS offers neither.
    """
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_DATA, (memory, memory))
            if cpu_seconds:
                resource.prlimit(pid, resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
    return Job(pid, memory)


def lower_priority() -> None:
    """Let this process have the processor only when the window does not want it."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
