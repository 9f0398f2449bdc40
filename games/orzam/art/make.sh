#!/bin/sh
# Remakes ORZAM's content, or the parts named: models, textures, scenes, pictures, sounds.
set -eu
[ $# -gt 0 ] || set -- models textures scenes pictures sounds
here=$(dirname "$0")
exec "$here/../../../tools/art/make_parts.sh" "$here" models "$@"
