#!/bin/sh
# Remakes Megachile Pluto's content, or the parts named: models, planets, scenes, pictures, sounds.
set -eu
[ $# -gt 0 ] || set -- models planets scenes pictures sounds
here=$(dirname "$0")
exec "$here/../../../tools/art/make_parts.sh" "$here" models "$@"
