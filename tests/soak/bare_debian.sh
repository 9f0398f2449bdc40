#!/bin/bash
# The README's two commands, from a fresh clone of HEAD on a bare Debian 12, by a user who has sudo.
# It needs root, and takes its packages from wherever this machine does.
set -euo pipefail

if [ "$(id -u)" -ne 0 ]; then
    echo "skipped: making a Debian root needs root"
    exit 0
fi
scripts/install-packages.sh debootstrap

# The mounts live in a namespace of their own, so they are gone before the folder is removed.
if [ $# -eq 0 ]; then
    root=$(mktemp -d)
    trap 'rm -rf --one-file-system "$root"' EXIT
    unshare --mount --propagation private bash "$0" "$root"
    exit
fi
root=$1

chmod 755 "$root"
mount --bind "$root" "$root"
# shellcheck disable=SC2016 # apt expands this
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
debootstrap --variant=minbase --include=sudo,ca-certificates bookworm "$root" "$mirror" >/dev/null
cp /etc/hosts "$root/etc/"
cp /etc/apt/apt.conf.d/*proxy* "$root/etc/apt/apt.conf.d/" 2>/dev/null || true
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"

chroot "$root" useradd --create-home maker
echo 'maker ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/maker"
git clone --quiet . "$root/home/maker/eggs"
chroot "$root" chown -R maker: /home/maker

chroot "$root" su --login maker --command 'cd eggs && ./dev play --seed 1 && ./dev test' 2>&1 | tail -n 15
test -s "$root/home/maker/eggs/build/orzam.png"
