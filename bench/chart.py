"""Draws chart.svg from the reports in a folder: a pair of bars for each benchmark with a peer."""

import json
import sys
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

WIDTH = 760
ROW_HEIGHT = 64
TOP = 44
BARS_LEFT = 110
LONGEST_BAR = 400
BAR_HEIGHT = 20

Report = dict[str, Any]


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def bar(y: float, fraction: float, color: str, label: str) -> str:
    length = max(2.0, LONGEST_BAR * fraction)
    shape = f'x="{BARS_LEFT}" y="{y}" width="{length:.1f}" height="{BAR_HEIGHT}" rx="2"'
    return f'<rect {shape} fill="{color}"/>' + text(BARS_LEFT + length + 8, y + 15, label)


def row(y: float, report: Report) -> str:
    ours, theirs = report["eggs_ms"], report["peer_ms"]
    longest = max(ours, theirs)
    return (
        text(16, y + 16, report["name"], 'font-weight="bold"')
        + text(16, y + 38, f"{report['ratio']:.1f}×", 'font-size="18" fill="#b86e00"')
        + bar(y, ours / longest, "#f5a623", f"EGGS, {ours:.3g} ms")
        + bar(y + BAR_HEIGHT + 3, theirs / longest, "#9aa3ad", f"{report['peer']}, {theirs:.3g} ms")
    )


def chart(reports: list[Report]) -> str:
    height = TOP + ROW_HEIGHT * len(reports)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        text(16, 26, "Time for the same work; shorter is better", 'font-size="15"'),
        *(row(TOP + ROW_HEIGHT * place, report) for place, report in enumerate(reports)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def read_reports(folder: Path) -> dict[str, Report]:
    paths = sorted(folder.glob("*.json"))
    return {path.stem: json.loads(path.read_text("utf-8")) for path in paths}


def main(folder: Path) -> None:
    reports = read_reports(folder).values()
    path = folder / "chart.svg"
    path.write_text(chart([report for report in reports if report.get("ratio")]), "utf-8")
    print(f"The chart is {path}", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
