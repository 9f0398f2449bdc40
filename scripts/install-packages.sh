#!/bin/sh
# Installs the missing packages of the groups that are named; cmake/packages.txt lists them.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)

wanted=$(for group in "$@"; do sed -n "s/^$group //p" "$root/cmake/packages.txt"; done | tr '\n' ' ')

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. Install its versions of these Debian packages: $wanted" >&2
    exit 0
fi

installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
# shellcheck disable=SC2086 # one package a word
missing=$(printf '%s\n' $wanted | sort -u | grep -vxF "$installed" | tr '\n' ' ')
[ -n "$missing" ] || exit 0

echo "Installing: $missing" >&2
as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "That needs root, and there is no sudo. As root, run: apt-get install $missing" >&2
        exit 1
    fi
    as_root=sudo
fi
$as_root apt-get update -qq >&2
# shellcheck disable=SC2086 # one package a word
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
