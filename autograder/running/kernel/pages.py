"""Make forks cheap. Each copies the page table, which is short for huge pages."""

import ctypes
from pathlib import Path

MADV_COLLAPSE = 25
HUGE_PAGE = 2 * 1024 * 1024


def gather_into_huge_pages() -> None:
    """Only a hint: where Linux does not take it (before 6.1), forks are just slower."""
    libc = ctypes.CDLL(None)
    for mapping in Path("/proc/self/maps").read_text().splitlines():
        addresses, permissions, _, _, inode, *name = mapping.split()
        if permissions == "rw-p" and inode == "0" and name in ([], ["[heap]"]):
            start, end = (int(address, 16) for address in addresses.split("-"))
            for page in range(start + -start % HUGE_PAGE, end - HUGE_PAGE + 1, HUGE_PAGE):
                libc.madvise(ctypes.c_void_p(page), ctypes.c_size_t(HUGE_PAGE), MADV_COLLAPSE)
