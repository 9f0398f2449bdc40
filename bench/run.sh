#!/bin/sh
# Runs the named benchmarks, or all, and leaves their reports and a chart in build/bench-results.
# With --publish first, it then writes their figures into the manual. Arguments from the first other
# option on go to every benchmark.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
bench=${EGGS_BIN:-$root/build/bin}/eggs-bench
results=${EGGS_BENCH_RESULTS:-$root/build/bench-results}

publish=
if [ "${1:-}" = --publish ]; then
    publish=yes
    shift
fi
names=
while [ $# -gt 0 ] && [ "${1#-}" = "$1" ]; do
    names="$names $1"
    shift
done
[ -n "$names" ] || names=$("$bench" --list)
case " $* " in *" --help "*) exec "$bench" --help ;; esac

mkdir -p "$results"
status=0
for name in $names; do
    "$bench" "$name" --version >/dev/null
    echo "Running $name" >&2
    "$bench" "$name" --json "$@" >"$results/$name.json" || status=1
    cat "$results/$name.json"
    [ -s "$results/$name.json" ] || rm "$results/$name.json"
done
python3 -B "$root/bench/chart.py" "$results"
if [ -n "$publish" ]; then
    python3 -B "$root/bench/figures.py" "$results" "$root"
fi
exit $status
