#!/bin/sh
# make_parts.sh FOLDER BLENDER_PART PART...
# Runs FOLDER/make_PART.py for each part, with this library. The one named first runs inside Blender.
set -eu
library=$(cd "$(dirname "$0")" && pwd)
cd "$1"
blender_part=$2
shift 2
# Blender finds its Python, and Python its numpy, only on the system's own path.
export PATH=/usr/bin:/bin PYTHONPATH="$PWD:$library" PYTHONDONTWRITEBYTECODE=1

for part in "$@"; do
    echo "$(basename "$(dirname "$PWD")"): $part" >&2
    if [ "$part" = "$blender_part" ]; then
        blender -b --factory-startup --python-use-system-env --python-exit-code 1 \
            --python "make_$part.py" >/dev/null
    else
        python3 "make_$part.py"
    fi
done
