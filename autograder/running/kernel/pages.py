"""Make forks cheap. They pay for each entry of the page table, and for each page written to."""

import ctypes
from pathlib import Path

MADV_COLLAPSE = 25
HUGE_PAGE = 2 * 1024 * 1024
LARGEST_POOLED = 512
PLUGS_A_SIZE = 20_000


def plug_holes() -> None:
    """Fill the gaps in Python's half-used pages, so that new objects share a few new ones."""
    allocate = ctypes.pythonapi.PyObject_Malloc
    allocate.argtypes, allocate.restype = [ctypes.c_size_t], ctypes.c_void_p
    for size in range(16, LARGEST_POOLED + 1, 16):
        last = in_a_row = 0
        for _ in range(PLUGS_A_SIZE):
            address = allocate(size)
            in_a_row = in_a_row + size if address == last + size else 0
            last = address
            if in_a_row > 15_000:  # A whole pool in order, so an unused one.
                break


def gather_into_huge_pages() -> None:
    """Only a hint: where Linux does not take it (before 6.1), forks are just slower."""
    libc = ctypes.CDLL(None)
    for mapping in Path("/proc/self/maps").read_text().splitlines():
        addresses, permissions, _, _, inode, *name = mapping.split()
        if permissions == "rw-p" and inode == "0" and name in ([], ["[heap]"]):
            start, end = (int(address, 16) for address in addresses.split("-"))
            for page in range(start + -start % HUGE_PAGE, end - HUGE_PAGE + 1, HUGE_PAGE):
                libc.madvise(ctypes.c_void_p(page), ctypes.c_size_t(HUGE_PAGE), MADV_COLLAPSE)
