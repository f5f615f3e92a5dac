"""The names of the modules that a notebook imports, to load them once for the whole class."""

import re

IMPORT = re.compile(r"^[ \t]*import[ \t]+([\w., \t]+)", re.MULTILINE)
FROM = re.compile(
    r"^[ \t]*from[ \t]+(\w[\w.]*)[ \t]+import[ \t]*(\([^)]*\)|[\w, \t]+|\*)", re.MULTILINE
)
PLOTS = re.compile(r"%matplotlib|\.(plot|hist|boxplot)\b")

# Importing these shows something, opens a window, or starts threads that a fork would lose.
NOT_PRELOADED = frozenset(
    {"__main__", "__hello__", "antigravity", "this", "tkinter", "turtle"}
    | {"grpc", "jax", "keras", "polars", "pygame", "tensorflow"}
)


def imported_modules(sources: list[str]) -> list[str]:
    """Read by pattern, since cells with magics are not Python. A wrong guess only fails to load."""
    code = re.sub(r"#.*", "", "\n".join(sources))
    names = [name for listed in IMPORT.findall(code) for name in _names(listed)]
    for package, listed in FROM.findall(code):
        names += [package, *(f"{package}.{name}" for name in _names(listed))]
    if PLOTS.search(code):
        names.append("matplotlib.pyplot")
    return [name for name in dict.fromkeys(names) if name.split(".")[0] not in NOT_PRELOADED]


def _names(listed: str) -> list[str]:
    return re.findall(r"(?:^|[,(])\s*(\w[\w.]*)", listed)
