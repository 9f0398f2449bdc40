#!/bin/sh
# Runs each fuzz target, or those named, under libFuzzer with ASan and UBSan, for
# EGGS_FUZZ_SECONDS each. What it learns, and any input that fails, stays in build/fuzz/found.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$root"
seconds=${EGGS_FUZZ_SECONDS:-20}

if [ $# -eq 0 ]; then
    for source in tests/fuzz/*_fuzz.c; do
        set -- "$@" "$(basename "$source" _fuzz.c)"
    done
fi

cmake --preset sanitize -B build/fuzz --log-level=WARNING -DEGGS_EXTRAS=OFF -DEGGS_LIBFUZZER=ON \
    -DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link >/dev/null

status=0
for name in "$@"; do
    cmake --build build --target "fuzz-$name" >/dev/null
    cmake --build build/fuzz --target "fuzz-$name" >/dev/null
    found=build/fuzz/found/$name
    "build/tests/fuzz-$name" "tests/fuzz/seeds/$name" --export "$found/corpus"
    if "build/fuzz/tests/fuzz-$name" "$found/corpus" -max_total_time="$seconds" -timeout=20 \
        -rss_limit_mb=4096 -artifact_prefix="$found/" >"$found/log" 2>&1; then
        echo "$name: $(grep '^Done' "$found/log")"
    else
        tail -n 40 "$found/log"
        echo "$name: failed; the input is in $found"
        status=1
    fi
done
exit $status
