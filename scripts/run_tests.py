"""Runs a preset's tests through CTest, and counts the cases inside them.

    run_tests.py PRESET [CTEST FLAGS]
    run_tests.py --total FAILED_STEPS    adds up the runs since the results were last removed
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
KEPT_OUTPUT_BYTES = 1 << 20

# How cmocka and unittest report one case.
CASE_PATTERNS = {
    "passed": re.compile(r"^\[       OK \] |(?:^| \.\.\. )ok$", re.MULTILINE),
    "skipped": re.compile(r"^\[ RUN      \] (\w+)\n\[  SKIPPED \] \1| \.\.\. skipped ", re.M),
}


def count_cases(report: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for test in ElementTree.parse(report).iter("testcase"):
        output = test.findtext("system-out") or ""
        for outcome, pattern in CASE_PATTERNS.items():
            counts[outcome] += len(pattern.findall(output))
        counts["failed"] += test.get("status") != "run"
    return counts


def finish(counts: Counter[str]) -> int:
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] or not counts["passed"] else 0


def run(preset: str, flags: list[str]) -> int:
    report = BUILD / f"results-{preset}.xml"
    report.unlink(missing_ok=True)
    command = ["ctest", "--preset", preset, "--parallel", str(len(os.sched_getaffinity(0)))]
    command += ["--output-junit", str(report), "--test-output-size-passed", str(KEPT_OUTPUT_BYTES)]
    status = subprocess.run(command + flags, cwd=ROOT, check=False).returncode
    counts = count_cases(report) if report.exists() else Counter()
    counts["failed"] = max(counts["failed"], status != 0)
    report.with_suffix(".json").write_text(json.dumps(counts))
    return finish(counts)


def total(failed_steps: int) -> int:
    counts: Counter[str] = Counter()
    for results in BUILD.glob("results-*.json"):
        counts.update(json.loads(results.read_text()))
    counts["failed"] = max(counts["failed"], failed_steps)
    return finish(counts)


if __name__ == "__main__":
    if sys.argv[1] == "--total":
        sys.exit(total(int(sys.argv[2])))
    sys.exit(run(sys.argv[1], sys.argv[2:]))
