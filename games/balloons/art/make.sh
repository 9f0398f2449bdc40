#!/bin/sh
# Remakes the pictures and sounds of Balloons.
set -eu
cd "$(dirname "$0")"
export PYTHONPATH="$PWD/../../../tools/art" PYTHONDONTWRITEBYTECODE=1

for part in sprites scenery sounds; do
    echo "balloons: $part" >&2
    /usr/bin/python3 "make_$part.py"
done
