"""The `fraudlesson` command."""

import argparse
import os
import signal
import subprocess
import sys
from pathlib import Path

from fraudlesson.course import copy_missing, course_folder
from fraudlesson.language import LANGUAGES, Language, Text

FIRST_NOTEBOOK = "00-start.ipynb"
READY = Text(
    es="Tus cuadernos están en {folder}. Repite este comando para seguir otro día.",
    en="Your notebooks are in {folder}. Run this command again to carry on another day.",
)
OPENING = Text(
    es="Abriendo JupyterLab. Deja esta ventana abierta. Al acabar, guarda y pulsa aquí Ctrl + C.",
    en="Opening JupyterLab. Leave this window open. When you finish, save and press Ctrl + C here.",
)


def prepare(folder: Path, lang: Language) -> Path:
    """Add the notebooks that the learner lacks, and return the folder that holds them."""
    for pattern in (".tutor/*.json", "*.ipynb"):
        copy_missing(course_folder() / "notebooks" / lang, pattern, folder / lang)
    return folder / lang


def open_jupyterlab(folder: Path, options: list[str]) -> None:
    command = [sys.executable, "-m", "jupyterlab", "-y", "--log-level=ERROR", *options]
    command.append(f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        command.append("--allow-root")
    # They save often, and hide nbgrader, whose Validate would pass any self-study notebook.
    settings = {"JUPYTER_CONFIG_PATH": str(Path(__file__).parent / "study_settings")}
    with subprocess.Popen(command, cwd=folder, env=settings | dict(os.environ)) as server:
        # Ctrl + C is for JupyterLab to answer; we only wait for it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: server.terminate())
    sys.exit(server.returncode)


def main() -> None:
    parser = argparse.ArgumentParser(prog="fraudlesson", description="Judge a classifier.")
    study = parser.add_subparsers(required=True).add_parser(
        "study",
        help="open the course in JupyterLab",
        epilog="Any other option, such as --no-browser or --port=8890, goes to JupyterLab.",
    )
    study.add_argument("folder", nargs="?", type=Path, default=Path("fraudlesson-study"))
    study.add_argument("--lang", choices=LANGUAGES, default="en")
    study.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    arguments, jupyter_options = parser.parse_known_args()
    try:
        folder = prepare(arguments.folder, arguments.lang)
    except OSError as error:
        sys.exit(f"Cannot put the notebooks in {arguments.folder}: {error.strerror}.")
    print(READY[arguments.lang].format(folder=folder.resolve()), flush=True)
    if not arguments.copy_only:
        print(OPENING[arguments.lang], flush=True)
        open_jupyterlab(folder, jupyter_options)
