#!/bin/sh
# Remakes Third Degree's content, or the parts named: textures, models, people, levels, sounds.
set -eu
cd "$(dirname "$0")"
# Blender finds its Python, and Python its numpy, only on the system's own path.
export PATH=/usr/bin:/bin PYTHONPATH="$PWD:$PWD/../../../tools/art" PYTHONDONTWRITEBYTECODE=1

[ $# -gt 0 ] || set -- textures models people levels sounds
for part in "$@"; do
    echo "third-degree: $part" >&2
    if [ "$part" = people ]; then
        blender -b --factory-startup --python-use-system-env --python-exit-code 1 \
            --python make_people.py >/dev/null
    else
        python3 "make_$part.py"
    fi
done
