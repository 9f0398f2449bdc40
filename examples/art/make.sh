#!/bin/sh
# Remakes the models, pictures and sounds of the examples.
set -eu
for script in "$(dirname "$0")"/*.py; do
    python3 "$script"
done
