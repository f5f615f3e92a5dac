"""Put the files that are lent to tests beside the notebook, and take them away again."""

import builtins
import linecache
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from autograder.running.kernel.authors import AuthorOf


class LentFiles:
    def __init__(self, work: Path, lent: Path, author_of: AuthorOf):
        self._work, self._lent, self._author_of = work, lent, author_of
        self._modules: dict[str, ModuleType] = {}
        self._links: list[Path] = []
        self._import = builtins.__import__

    def bring_out(self) -> None:
        if self._lent.exists():
            self._link_files()
            sys.modules.update(self._modules)
            self._import, builtins.__import__ = builtins.__import__, self._import_for_tests

    def put_away(self) -> None:
        if self._links:
            builtins.__import__ = self._import
            lent = [name for name, module in sys.modules.copy().items() if self._is_lent(module)]
            self._modules = {name: sys.modules.pop(name) for name in lent}
            self._unlink_files()

    def _is_lent(self, module: object) -> bool:
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        is_here = isinstance(file, str) and file.startswith(str(self._work))
        return is_here and Path(os.path.normpath(str(file))) in self._links

    def _import_for_tests(self, name: str, *args: Any, **options: Any) -> Any:
        """A module that a test has loaded would be found with no file to refuse."""
        asker = self._author_of(sys._getframe(1).f_code.co_filename)
        if asker == "student" and self._is_lent(sys.modules.get(name)):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return self._import(name, *args, **options)

    def _link_files(self) -> None:
        sys.dont_write_bytecode = True  # It would outlast the loan.
        for file in filter(Path.is_file, self._lent.rglob("*")):
            link = self._work / file.relative_to(self._lent)
            with suppress(OSError):  # The test then fails, for want of it.
                link.parent.mkdir(parents=True, exist_ok=True)
                link.unlink(missing_ok=True)
                shutil.copyfile(file, link) if sys.platform == "win32" else link.symlink_to(file)
            self._links.append(link)
        sys.path_importer_cache.pop(str(self._work), None)

    def _unlink_files(self) -> None:
        for link in self._links:
            linecache.cache.pop(str(link), None)
            with suppress(OSError):
                link.unlink()
        self._links = []
