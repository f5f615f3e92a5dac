"""The names of the modules that a notebook imports."""

import re

IMPORT = re.compile(r"^[ \t]*import[ \t]+([\w., \t]+)", re.MULTILINE)
FROM = re.compile(
    r"^[ \t]*from[ \t]+(\w[\w.]*)[ \t]+import[ \t]*(\([^)]*\)|[\w, \t]+|\*)", re.MULTILINE
)


def imported_modules(sources: list[str]) -> list[str]:
    """Read by pattern, since cells with magics are not Python. `from a import b` gives a.b too."""
    code = re.sub(r"#.*", "", "\n".join(sources))
    names = [name for listed in IMPORT.findall(code) for name in _names(listed)]
    for package, listed in FROM.findall(code):
        names += [package, *(f"{package}.{name}" for name in _names(listed))]
    return list(dict.fromkeys(names))


def imported_packages(sources: list[str]) -> set[str]:
    return {module.partition(".")[0] for module in imported_modules(sources)}


def _names(listed: str) -> list[str]:
    return re.findall(r"(?:^|[,(])\s*(\w[\w.]*)", listed)
