#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
venv="$root/venv"

if ! python3 -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    # Ubuntu 22.04 has Python 3.10. uv fetches a newer one.
    if ! python3 -m pip --version >/dev/null 2>&1; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y python3-pip
    fi
    python3 -m pip install --target "$root/uv" uv
    UV_PYTHON_INSTALL_DIR="$root/python" "$root/uv/bin/uv" venv --seed --python 3.11 "$venv"
else
    python3 -m venv "$venv"
fi

"$venv/bin/python" -m pip install \
    -r "$root/source/requirements.txt" -r "$root/source/course-requirements.txt"

# Student code can read the environment, which has the helper. It cannot read source/.
packages="$("$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"
cp -R "$root/source/code/." "$packages"
"$venv/bin/python" -I -c 'import autograder.gradescope.run, matplotlib.pyplot'
