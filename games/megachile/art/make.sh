#!/bin/sh
# Remakes Megachile Pluto's content, or the parts named: models, planets, scenes, pictures, sounds.
set -eu
cd "$(dirname "$0")"
# Blender finds its Python, and Python its numpy, only on the system's own path.
export PATH=/usr/bin:/bin PYTHONPATH="$PWD:$PWD/../../../tools/art" PYTHONDONTWRITEBYTECODE=1

[ $# -gt 0 ] || set -- models planets scenes pictures sounds
for part in "$@"; do
    echo "megachile: $part" >&2
    if [ "$part" = models ]; then
        blender -b --factory-startup --python-use-system-env --python-exit-code 1 \
            --python make_models.py >/dev/null
    else
        python3 "make_$part.py"
    fi
done
