#!/bin/sh
# Remakes Balloons' content, or the parts named: sprites, scenery, sounds.
set -eu
[ $# -gt 0 ] || set -- sprites scenery sounds
here=$(dirname "$0")
exec "$here/../../../tools/art/make_parts.sh" "$here" none "$@"
