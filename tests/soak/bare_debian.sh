#!/bin/bash
# The README's two commands, from a fresh clone of HEAD on a bare Debian 12, by a user who has sudo.
set -euo pipefail
# shellcheck source=/dev/null
source tests/support/bare_root.sh
enter_bare_root "$@"
home=${root:?}/home/maker

git clone --quiet --no-hardlinks . "$home/eggs"
chroot "$root" chown -R maker: /home/maker
mkdir -p build
echo "All that they print is in build/bare-debian.log."
as_maker 'cd eggs && ./dev play && test -s build/orzam.png && ./dev test' 2>&1 | tee build/bare-debian.log | tail -n 15
