"""Imports run one way. They are read from the source, so those inside functions count too."""

import ast
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]

# From the bottom up. A part of autograder may import only those of earlier lines.
LAYERS = [
    "__init__ errors spelling starters wording",
    "courses running storage",
    "packing pages",
    "grading",
    "edition release",
    "authoring platforms",
    "gradescope handout reporting",
    "demo",
    "commands",
    "cli",
    "__main__",
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts.split()}
# They make or ship this course. The rest serves any nbgrader course.
KNOW_THE_COURSE = {"authoring", "courses", "demo", "gradescope", "handout"}
LEARNERS_LIBRARIES = {"fraudlesson", "IPython", "ipywidgets", "matplotlib", "numpy"}


def imports(path):
    """Dotted names. `from a import b` gives `a.b`, since b may be a module."""
    package = path.relative_to(ROOT).parent.parts
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            for alias in node.names:
                yield ".".join(filter(None, (*start, node.module, alias.name)))


def modules(package):
    paths = sorted((ROOT / package).rglob("*.py"))
    assert paths
    return {".".join(p.relative_to(ROOT).with_suffix("").parts): set(imports(p)) for p in paths}


def part(name):
    return [*name.split("."), "__init__"][1]


def top(name):
    return name.partition(".")[0]


def test_the_helper_needs_only_the_learners_libraries():
    allowed = LEARNERS_LIBRARIES | sys.stdlib_module_names
    found = modules("fraudlesson")
    assert not {
        (m, name) for m, names in found.items() for name in names if top(name) not in allowed
    }


def test_every_library_that_is_imported_is_declared_with_a_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = list(map(Requirement, project["dependencies"]))
    assert all(">=" in str(requirement.specifier) for requirement in requirements)
    declared = {canonicalize_name(requirement.name) for requirement in requirements}
    found = modules("autograder") | modules("fraudlesson") | modules("lessons")
    imported = {top(name) for names in found.values() for name in names}
    libraries = imported - sys.stdlib_module_names - {"autograder", "fraudlesson", "lessons"}
    providers = packages_distributions()
    assert "pandas" in declared  # students are told that they may use it
    assert not {
        library
        for library in libraries
        if not declared & set(map(canonicalize_name, providers.get(library, [library])))
    }


def test_each_part_of_the_tool_imports_only_those_below_it():
    found = modules("autograder")
    assert {part(module) for module in found} == LEVEL.keys()
    assert not {
        (module, name)
        for module, names in found.items()
        for name in names
        if top(name) == "autograder"
        and part(name) != part(module)
        and LEVEL[part(name)] >= LEVEL[part(module)]
    }


def test_grading_and_running_know_nothing_of_the_course():
    found = modules("autograder")
    knowing = {part(m) for m, names in found.items() if "fraudlesson" in map(top, names)}
    assert knowing == KNOW_THE_COURSE
    below = (names for module, names in found.items() if part(module) in ("grading", "running"))
    ours = {part(name) for names in below for name in names if top(name) == "autograder"}
    assert not ours & KNOW_THE_COURSE


@pytest.mark.parametrize("package", ["autograder", "fraudlesson"])
def test_no_module_imports_itself_through_others(package):
    found = {name.removesuffix(".__init__"): names for name, names in modules(package).items()}
    graph = {
        module: {name if name in found else name.rpartition(".")[0] for name in names} - {module}
        for module, names in found.items()
    }
    assert set(TopologicalSorter(graph).static_order()) >= found.keys()
