#!/bin/bash
# The README's two commands, from a fresh clone of HEAD on a bare Debian 12, by a user who has sudo.
set -euo pipefail
# shellcheck source=/dev/null
source tests/support/bare_root.sh
enter_bare_root "$@"
home=${root:?}/home/maker

git clone --quiet . "$home/eggs"
chroot "$root" chown -R maker: /home/maker
as_maker 'cd eggs && ./dev play --seed 1 && ./dev test' 2>&1 | tail -n 15
test -s "$home/eggs/build/orzam.png"
