# shellcheck shell=bash
# For soak scripts that need a bare Debian 12, with a user `maker` who has sudo. It needs root, and
# takes its packages from wherever this machine does. If EGGS_BARE_CACHE names a folder, the bare
# system and the packages that are downloaded into it are kept there for the next run.
#
#     source tests/support/bare_root.sh
#     enter_bare_root "$@"          # from here on, $root is the bare system
#     as_maker 'COMMAND'

# Runs the calling script again with its mounts in a namespace of their own, and its processes too,
# so that all are gone before the folder is removed.
enter_bare_root() {
    if [ "$(id -u)" -ne 0 ]; then
        echo "skipped: making a Debian root needs root"
        exit 0
    fi
    if [ $# -eq 0 ]; then
        scripts/install-packages.sh debootstrap
        scratch=$(mktemp -d)
        trap 'rm -rf --one-file-system "$scratch"' EXIT
        unshare --mount --propagation private --pid --fork --kill-child bash "$0" "$scratch"
        exit
    fi
    root=$1/root
    local cache=${EGGS_BARE_CACHE:-$1/cache}
    mkdir -p "$root" "$cache/archives"
    [ -f "$cache/bookworm.tar" ] || make_bare_system "$1/bookworm" "$cache/bookworm.tar"
    tar -xf "$cache/bookworm.tar" -C "$root"
    cp /etc/hosts /etc/resolv.conf "$root/etc/"
    cp /etc/apt/apt.conf.d/*proxy* "$root/etc/apt/apt.conf.d/" 2>/dev/null || true
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/no-sync"

    mount --bind "$root" "$root"
    mount --bind "$cache/archives" "$root/var/cache/apt/archives"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    chroot "$root" useradd --create-home --shell /bin/bash maker
    echo 'maker ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/maker"
}

make_bare_system() {
    local mirror
    # shellcheck disable=SC2016 # apt expands this
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
    debootstrap --variant=minbase --include=sudo,ca-certificates bookworm "$1" "$mirror" >/dev/null
    tar -cf "$2.new" -C "$1" --one-file-system --exclude='./var/cache/apt/archives/*.deb' .
    mv "$2.new" "$2"
}

as_maker() {
    chroot "$root" su --login maker --command "$1"
}
