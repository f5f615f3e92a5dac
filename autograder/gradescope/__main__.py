import sys
from pathlib import Path

from autograder.gradescope.run import run

if __name__ == "__main__":
    run(Path(sys.argv[1]))
