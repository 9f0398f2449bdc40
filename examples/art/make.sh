#!/bin/sh
# Remakes the sounds of the examples.
exec python3 "$(dirname "$0")/sounds.py"
