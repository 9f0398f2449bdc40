"""Writes the reports in a folder into the manual.

A page holds a table between the lines <!-- figures: NAME --> and <!-- end -->. A table is left as
it is when one of its reports is missing, or is from the wrong kind of renderer.
"""

import re
import shutil
import sys
from pathlib import Path

from chart import Report, read_reports

# Each field is {BENCHMARK[KEY]}.
PEERS = """\
![A pair of bars for each benchmark](images/benchmarks.svg)

| Benchmark | EGGS, ms | Peer | Peer, ms | Times faster | Target |
|---|--:|---|--:|--:|--:|
| `crowd` | {crowd[eggs_ms]:.3g} | {crowd[peer]} | {crowd[peer_ms]:.3g} | {crowd[ratio]:.1f} | 15 |
| `crowd`, radii from 0.25 to 2 m | {crowd[mixed_eggs_ms]:.3g} | {crowd[peer]} \
| {crowd[mixed_peer_ms]:.3g} | {crowd[mixed_ratio]:.1f} | |
| `lights`, deferred | {lights[deferred_ms]:.3g} | {lights[peer]} | {lights[peer_ms]:.0f} \
| {lights[deferred_ratio]:.1f} | 5 |
| `lights`, forward | {lights[forward_ms]:.3g} | {lights[peer]} | {lights[peer_ms]:.0f} \
| {lights[forward_ratio]:.1f} | 5 |
| `skinned` | {skinned[eggs_ms]:.2g} | {skinned[peer]} | {skinned[peer_ms]:.3g} \
| {skinned[ratio]:.0f} | 10 |
| `sprites`, a call for each | {sprites[eggs_ms]:.3g} | SDL2 | {sprites[peer_ms]:.3g} \
| {sprites[ratio]:.1f} | 6 |
| `sprites`, one call for all | {sprites[bulk_eggs_ms]:.3g} | SDL2 | {sprites[peer_ms]:.3g} \
| {sprites[bulk_ratio]:.1f} | |
| `paths`, on {paths[maps]} maps | {paths[eggs_ms]:.2g} | {paths[peer]} | {paths[peer_ms]:.3g} \
| {paths[ratio]:.0f} | 50 |

| Also | EGGS | Peer | Bound |
|---|--:|--:|--:|
| `crowd`: mean overlap, mm | {crowd[overlap_mean_mm]:.2f} | {crowd[peer_overlap_mean_mm]:.2f} | 2 |
| `crowd`: largest overlap, mm | {crowd[overlap_max_mm]:.1f} | {crowd[peer_overlap_max_mm]:.1f} \
| 40 |
| `crowd`: jitter, mm | {crowd[jitter_mm]:.2f} | {crowd[peer_jitter_mm]:.2f} | 1.5 |
| `crowd`: bodies in a pillar or outside | {crowd[escaped]} | {crowd[peer_escaped]} | 0 |
| `skinned`: draw calls | {skinned[draw_calls]} | {skinned[peer_draw_calls]} | |
| `paths`: preparing a map, ms | {paths[prepare_ms]:.2g} | | |
| `paths`: changing one cell, ms | {paths[change_cell_ms]:.2g} | | |
"""

GROWTH = """\
| Benchmark | From, to | Usual, ms | Large, ms | Growth | Target |
|---|---|--:|--:|--:|--:|
| `crowd` | 10,000 to 100,000 bodies | {crowd[eggs_ms]:.3g} | {crowd[large_eggs_ms]:.3g} \
| {crowd[large_growth]:.1f} | 18 |
| `lights`, deferred | 256 to 1,024 lights | {lights[deferred_ms]:.3g} \
| {lights[deferred_1024_ms]:.3g} | {lights[deferred_growth]:.2f} | 2.75 |
| `lights`, forward | the same | {lights[forward_ms]:.3g} | {lights[forward_1024_ms]:.3g} \
| {lights[forward_growth]:.2f} | 2.75 |
| `scenes`, loading | 10,000 to 100,000 nodes | {scenes[eggs_ms]:.3g} \
| {scenes[large_eggs_ms]:.0f} | {scenes[large_growth]:.1f} | |
| `scenes`, saving | the same | {scenes[save_ms]:.3g} | {scenes[large_save_ms]:.0f} \
| {scenes[large_save_growth]:.1f} | |
| `editor`, a round of edits | 100 to 10,000 nodes | {editor[small_edit_ms]:.3g} \
| {editor[edit_ms]:.3g} | {editor[edit_growth]:.1f} | |
| `levels`, generating | 10,000 to 100,000 tiles | {levels[eggs_ms]:.3g} \
| {levels[large_eggs_ms]:.3g} | {levels[large_growth]:.1f} | |
| `tiles`, a tick | 100 to 10,000 tiles | {tiles[eggs_ms]:.2g} | {tiles[large_eggs_ms]:.2g} \
| {tiles[large_growth]:.1f} | |
| `cooking`, all of it | 100 to 1,000 files | {cooking[first_ms]:.0f} \
| {cooking[large_first_ms]:.0f} | {cooking[large_first_growth]:.1f} | |
| `cooking`, nothing changed | the same | {cooking[eggs_ms]:.3g} | {cooking[large_eggs_ms]:.3g} \
| {cooking[large_growth]:.1f} | |

A second thread makes the 100,000 bodies {crowd[large_two_threads_gain]:.2f} times as fast; the \
target is 1.5.
"""

GAMES = """\
| Benchmark | Figure | ORZAM | Wilds |
|---|---|--:|--:|
| `low` | frames a second; the aims are 30 and 20 | {low[orzam_frames_a_second]:.0f} \
| {low[wilds_frames_a_second]:.0f} |
| | median frame, ms | {low[orzam_ms]:.1f} | {low[wilds_ms]:.1f} |
| | 95th percentile, ms | {low[orzam_p95_ms]:.1f} | {low[wilds_p95_ms]:.1f} |
| | a plain textured pass, ms | {low[orzam_pass_ms]:.2f} | {low[wilds_pass_ms]:.2f} |
| | a frame, in such passes | {low[orzam_passes]:.1f} | {low[wilds_passes]:.1f} |
| `hitches` | median frame, ms | {hitches[orzam_median_ms]:.1f} | {hitches[wilds_median_ms]:.1f} |
| | worst frame, ms | {hitches[orzam_worst_ms]:.1f} | {hitches[wilds_worst_ms]:.1f} |
| | worst tick, ms | {hitches[orzam_worst_tick_ms]:.1f} | {hitches[wilds_worst_tick_ms]:.1f} |
| | shaders compiled in play | {hitches[orzam_late_shaders]} | {hitches[wilds_late_shaders]} |
| | the two frames before play, ms | {hitches[orzam_opening_ms]:.0f} \
| {hitches[wilds_opening_ms]:.0f} |
| `startup` | to the menu, ms; the target is 1,000 | {startup[orzam_ms]:.0f} \
| {startup[wilds_ms]:.0f} |
"""

GPU = """\
| Benchmark | Frames | Median, ms | 99th percentile | Worst | Target for the 99th |
|---|--:|--:|--:|--:|--:|
| `horde` | {horde[frames]:,} | {horde[median_ms]:.1f} | {horde[eggs_ms]:.1f} \
| {horde[worst_ms]:.1f} | 16.7 |
| `outdoors` | {outdoors[frames]:,} | {outdoors[median_ms]:.1f} | {outdoors[eggs_ms]:.1f} \
| {outdoors[worst_ms]:.1f} | 8.3 |

The GPU is "{horde[device]}". The horde had {horde[least_bears_in_view]:,} bears or more in view, \
and {horde[least_lights_in_view]:,} lights.
Its process peaked at {horde[peak_megabytes]:.0f} MB of main memory; the target is 500.
"""

HEADLINE = """\
| Work | EGGS | Beside |
|---|--:|---|
| a tick of 10,000 colliding bodies | {crowd[eggs_ms]:.1f} ms \
| {crowd[ratio]:.0f}× as fast as {crowd[peer]} |
| a frame of 256 lights, with no GPU | {lights[eggs_ms]:.0f} ms \
| {lights[ratio]:.1f}× as fast as {lights[peer]} |
| submitting 100,000 sprites | {sprites[eggs_ms]:.1f} ms | {sprites[ratio]:.1f}× as fast as SDL2 |
| a shortest path on a grid | {paths[eggs_ms]:.2g} ms | {paths[ratio]:.0f}× as fast as plain A* |
"""

TABLES = {"peers": PEERS, "growth": GROWTH, "games": GAMES, "gpu": GPU, "headline": HEADLINE}
BLOCK = re.compile(r"(<!-- figures: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
PAGES = ("docs/performance.md", "README.md")


def fill(table: str, reports: dict[str, Report]) -> str | None:
    """None unless every figure is there, and what was drawn had the table's kind of renderer."""
    fitting = {
        name: report
        for name, report in reports.items()
        if "device" not in report or ("llvmpipe" in report["device"]) != (table == "gpu")
    }
    fields = re.findall(r"{(\w+)\[(\w+)\]", TABLES[table])
    if any(fitting.get(name, {}).get(key) is None for name, key in fields):
        return None
    return TABLES[table].format(**fitting)


def rewrite(page: Path, reports: dict[str, Report]) -> None:
    def replace(block: re.Match[str]) -> str:
        text = fill(block[2], reports)
        print(f"{page}: {'wrote' if text else 'kept'} the table '{block[2]}'", file=sys.stderr)
        return f"{block[1]}\n{text}\n{block[3]}" if text else block[0]

    page.write_text(BLOCK.sub(replace, page.read_text("utf-8")), "utf-8")


def main(results: Path, root: Path) -> None:
    reports = read_reports(results)
    for page in PAGES:
        rewrite(root / page, reports)
    if fill("peers", reports):
        shutil.copyfile(results / "chart.svg", root / "docs/images/benchmarks.svg")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
