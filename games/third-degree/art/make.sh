#!/bin/sh
# Remakes Third Degree's content, or the parts named: textures, models, people, levels, sounds.
set -eu
[ $# -gt 0 ] || set -- textures models people levels sounds
here=$(dirname "$0")
exec "$here/../../../tools/art/make_parts.sh" "$here" people "$@"
