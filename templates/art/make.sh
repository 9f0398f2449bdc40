#!/bin/sh
# Remakes the models, pictures and sounds of the game that `eggs new` starts from.
set -eu
cd "$(dirname "$0")"
export PATH=/usr/bin:/bin PYTHONPATH="$PWD/../../tools/art" PYTHONDONTWRITEBYTECODE=1
blender -b --factory-startup --python-use-system-env --python-exit-code 1 \
    --python garden_models.py >/dev/null
python3 garden_pictures.py
python3 garden_sounds.py
