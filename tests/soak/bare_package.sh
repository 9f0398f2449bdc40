#!/bin/bash
# On a bare Debian 12, as a user who has sudo: the .deb installs, its games and BACON start, and a new
# game in C and one in Lua are made, packed, and run after EGGS and all that it brought are removed.
set -euo pipefail
# shellcheck source=/dev/null
source tests/support/bare_root.sh
if [ $# -eq 0 ] && [ "$(id -u)" -eq 0 ]; then
    EGGS_DEB=${EGGS_DEB:-$(./dev package | grep '\.deb$')}
    export EGGS_DEB
fi
enter_bare_root "$@"

cp "$EGGS_DEB" "${root:?}/tmp/eggs.deb"
cp tests/support/bare_package_steps.sh "$root/tmp/steps.sh"
chmod a+r "$root/tmp/eggs.deb" "$root/tmp/steps.sh"
status=0
as_maker 'bash /tmp/steps.sh' || status=$?
mkdir -p build/bare-package
cp "$root"/home/maker/*.{png,xwd,log} build/bare-package/ 2>/dev/null || true
exit "$status"
