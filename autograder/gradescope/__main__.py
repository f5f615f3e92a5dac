import sys
from pathlib import Path

from autograder.gradescope.run import main

if __name__ == "__main__":
    main(Path(sys.argv[1]))
