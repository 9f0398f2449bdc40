#!/bin/sh
# Remakes Wilds' content, or the parts named: models, textures, map, sounds.
set -eu
[ $# -gt 0 ] || set -- models textures map sounds
here=$(dirname "$0")
exec "$here/../../../tools/art/make_parts.sh" "$here" models "$@"
