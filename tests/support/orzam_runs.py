"""Plays ORZAM headless on 20 seeds, from 1 or from ORZAM_FIRST_SEED."""

import json
import os
import statistics
from concurrent.futures import ThreadPoolExecutor

from programs import ProgramTest

FIRST_SEED = int(os.environ.get("ORZAM_FIRST_SEED", 1))
SEEDS = range(FIRST_SEED, FIRST_SEED + 20)
TICKS_PER_MINUTE = 3600


class BotTest(ProgramTest):
    def play(self, *flags):
        def play_seed(seed):
            run = self.run_program("orzam", "--headless", "--threads", 1, "--seed", seed, *flags)
            return json.loads(run.stdout)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            reports = list(pool.map(play_seed, SEEDS))
        self.assertNotIn("unfinished", [report["outcome"] for report in reports])
        return reports

    def wins(self, reports):
        return [report for report in reports if report["outcome"] == "won"]

    def median_minutes(self, reports):
        return statistics.median(report["ticks"] for report in reports) / TICKS_PER_MINUTE
