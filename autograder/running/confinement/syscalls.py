"""The system calls that a kernel may make. Any other, and any future one, fails as unknown."""

import errno
import fcntl
import os
import socket
import termios
from typing import Any

import pyseccomp as seccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, NE, Arg

# Landlock checks those that take a path.
FILES = """
    access chdir close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2
    fadvise64 fchdir fdatasync flock fstat fstatfs fsync ftruncate getcwd getdents getdents64 link
    linkat lseek lstat mkdir mkdirat mknod mknodat newfstatat pipe pipe2 pread64 preadv preadv2
    pwrite64 pwritev pwritev2 read readlink readlinkat readv rename renameat renameat2 rmdir
    sendfile splice stat statfs statx symlink symlinkat umask unlink unlinkat write writev
"""
MEMORY = "brk get_mempolicy madvise mbind membarrier mincore mmap mprotect mremap msync munmap"
PROCESSES = """
    arch_prctl capget execve execveat exit exit_group fork futex get_robust_list getcpu getegid
    geteuid getgid getgroups getpgid getpgrp getpid getppid getpriority getrandom getresgid
    getresuid getrlimit getrusage getsid gettid getuid kill landlock_add_rule
    landlock_create_ruleset landlock_restrict_self rseq sched_get_priority_max
    sched_get_priority_min sched_getaffinity sched_getparam sched_getscheduler sched_yield seccomp
    set_robust_list set_tid_address setpgid setrlimit setsid sysinfo tgkill uname vfork wait4 waitid
"""
WAITING = """
    alarm clock_getres clock_gettime clock_nanosleep epoll_create epoll_create1 epoll_ctl
    epoll_pwait epoll_wait eventfd eventfd2 getitimer gettimeofday nanosleep pause poll ppoll
    pselect6 restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend
    rt_sigtimedwait select setitimer sigaltstack time timer_create timer_delete timer_settime
    timerfd_create timerfd_settime times
"""
# For socket pairs. No other socket can be made.
PAIRS = "getpeername getsockname getsockopt recvfrom recvmsg sendmsg sendto setsockopt shutdown"
# Landlock does not see these. They do nothing and succeed, because copying a file calls them.
IGNORED = "chmod chown fchmod fchmodat fchown fchownat futimesat lchown utime utimensat utimes"
ATTRIBUTES = """
    fallocate fgetxattr flistxattr fsetxattr getxattr lgetxattr listxattr llistxattr lsetxattr
    setxattr
"""
# Without F_SETOWN, which would send signals to other processes.
FCNTL = """
    F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL F_GETLK F_SETLK F_SETLKW F_GETPIPE_SZ
"""
IOCTL = "FIOCLEX FIONBIO FIONCLEX FIONREAD TCGETS TIOCGWINSZ"
NEW_NAMESPACES = 0x7E020000
PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS = 15, 16, 38


def server_filter(landlock_sees_truncate: bool) -> Any:
    rules = seccomp.SyscallFilter(ERRNO(errno.ENOSYS))
    for names, action in [
        (f"{FILES} {MEMORY} {PROCESSES} {WAITING} {PAIRS}", ALLOW),
        (IGNORED, ERRNO(0)),
        (ATTRIBUTES, ERRNO(errno.ENOTSUP)),
        ("socket connect bind", ERRNO(errno.EACCES)),
    ]:
        for name in names.split():
            rules.add_rule(action, name)
    for command in FCNTL.split():
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, getattr(fcntl, command)))
    for command in IOCTL.split():
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, getattr(termios, command)))
    for option in (PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS):
        rules.add_rule(ALLOW, "prctl", Arg(0, EQ, option))
    for name in ("prlimit64", "sched_setaffinity"):
        rules.add_rule(ALLOW, name, Arg(0, EQ, 0))  # On itself only.
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, NEW_NAMESPACES, 0))
    # A datagram pair could send to any address.
    stream = Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM)
    rules.add_rule(ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), stream)
    _allow_opening(rules, landlock_sees_truncate)
    return rules


def _allow_opening(rules: Any, landlock_sees_truncate: bool) -> None:
    for name, flags in [("open", 1), ("openat", 2)]:
        if landlock_sees_truncate:
            rules.add_rule(ALLOW, name)
            continue
        # Opening for reading with O_TRUNC would empty a file that may only be read.
        rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    if landlock_sees_truncate:
        rules.add_rule(ALLOW, "truncate")


def kernel_filter() -> Any:
    """Keep a kernel's processes in its group, so that one signal ends them all."""
    rules = seccomp.SyscallFilter(ALLOW)
    for name in ("setsid", "setpgid"):
        rules.add_rule(ERRNO(0), name)
    # A program such as `timeout` then signals what it takes for a group of its own.
    rules.add_rule(ERRNO(errno.EPERM), "kill", Arg(0, EQ, 0))
    # A thread could read the next test off the kernel's channel, and leave it there to be run.
    for name, flags in [("recvfrom", 3), ("recvmsg", 2)]:
        rules.add_rule(ERRNO(errno.EPERM), name, Arg(flags, MASKED_EQ, *[socket.MSG_PEEK] * 2))
    return rules


def signal_only_self(rules: Any) -> None:
    for name in ("kill", "tgkill"):
        rules.add_rule(ERRNO(errno.EPERM), name, Arg(0, NE, os.getpid()))
