#!/bin/bash
# What the user does inside the bare system of tests/soak/bare_package.sh.
set -euo pipefail
export LANG=C.UTF-8 ALSOFT_DRIVERS=null GTK_A11Y=none
games="$HOME/Zoë's jeux"

step() { echo "-- $*"; }
apt() { sudo DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends "$@"; } >>apt.log 2>&1

# A blank screen compresses to 5 kB, and a menu to over 100 kB.
wait_for_picture() {
    local name=$1 deadline=$((SECONDS + 300))
    until cp /tmp/Xvfb_screen0 "$name.xwd" && [ "$(gzip -c "$name.xwd" | wc -c)" -gt 30000 ]; do
        [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 2
    done
}

# Starts a program, waits until a window with this title shows a picture, and checks that it stays.
shows_window() {
    local title=$1 name process
    shift
    name=$(basename "$1")
    "$@" >"$name.log" 2>&1 &
    process=$!
    if ! { timeout 120 xdotool search --sync --onlyvisible --name "$title" >/dev/null &&
        wait_for_picture "$name" && kill "$process"; }; then
        echo "$name shows no window with a picture. It printed:" && cat "$name.log" && false
    fi
    wait "$process" || true
}

# Lets the bot play, and prints the state's hash.
plays() {
    local name=$1
    shift
    "$@" --headless --bot --seed 1 --ticks 300 --size 640x360 --screenshot "$name.png" --report report.json >&2
    test -s "$name.png"
    grep -o '"state_hash": "[0-9a-f]*"' report.json
}

step "the package installs"
apt update
apt install /tmp/eggs.deb
test -z "$(dpkg --verify eggs)"

step "with no more than it depends on, every game plays and nothing is cooked"
for project in /usr/share/eggs/*/project.xml; do
    game=$(basename "$(dirname "$project")")
    plays "$game" "$game" >/dev/null
done
test ! -e "$HOME/.cache/eggs/entries"

step "a copy of an installed game plays the same, and an example builds with pkg-config"
cp -r /usr/share/eggs/balloons copy
test "$(plays copy eggs run copy)" = "$(plays balloons balloons)"
# shellcheck disable=SC2046 # one flag a word
cc /usr/share/doc/eggs/examples/first_program.c -o first $(pkg-config --cflags --libs eggs)
./first --headless --ticks 2

step "new games are made, run and packed"
eggs new "$games/scramble"
eggs new "$games/poached" --lua
for game in scramble poached; do
    plays "$game" eggs run "$games/$game" >"$game.hash"
    eggs pack "$games/$game" -o "$games/packed $game"
done

step "ORZAM and BACON open their windows"
# A player's desktop has a display and OpenGL. Naming them keeps them when EGGS goes.
apt install xvfb xdotool libgl1 libegl1 libgl1-mesa-dri libxcursor1 libxi6 libxrandr2 libxss1
Xvfb -displayfd 3 -screen 0 1280x800x24 -noreset -fbdir /tmp 3>display 2>xvfb.log &
server=$!
trap 'kill "$server"' EXIT
timeout 60 sh -c 'until test -s display; do sleep 0.2; done'
DISPLAY=:$(cat display)
export DISPLAY
shows_window ORZAM orzam
shows_window BACON bacon /usr/share/eggs/orzam/content/props/vat.xml

step "EGGS is removed, with all that it brought"
apt purge --autoremove eggs
test ! -e /usr/share/eggs -a ! -e /usr/bin/eggs-import -a ! -e /usr/bin/gcc
test -z "$(/sbin/ldconfig -p | grep -E 'libSDL2|libopenal|liblua|libzip' || true)"
rm -rf "$games/scramble" "$games/poached" "$HOME/.cache"

step "the packed games play as before"
for game in scramble poached; do
    plays "packed-$game" "$games/packed $game/$game" | cmp - "$game.hash"
    shows_window "$game" "$games/packed $game/$game"
done
step "done"
