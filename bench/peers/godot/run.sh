#!/bin/sh
# Runs SCRIPT.gd of this folder in Godot 3, on a display of its own.
# Usage: eggs-peer-godot SCRIPT WORKLOAD FRAMES [PICTURE]
set -eu
here=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PEER_WORKLOAD="$2" PEER_FRAMES="$3" PEER_PICTURE="${4:+$(realpath -m "$4")}"
export LANG=en_US.UTF-8 LC_ALL='' XDG_DATA_HOME="$scratch" XDG_CONFIG_HOME="$scratch"
mkdir -p "$scratch/godot/app_userdata/peer"
xvfb-run -a -s "-screen 0 1280x720x24" \
    godot3-runner --path "$here" --audio-driver Dummy --fixed-fps 60 --script "res://$1.gd"
