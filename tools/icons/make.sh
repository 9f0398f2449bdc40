#!/bin/sh
# Remakes the icons of the desktop.
set -eu
cd "$(dirname "$0")"
PYTHONPATH="$PWD/../art" PYTHONDONTWRITEBYTECODE=1 /usr/bin/python3 make_icons.py
