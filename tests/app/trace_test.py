import json
import unittest

from programs import ProgramTest


class TraceTest(ProgramTest):
    def test_each_tick_is_a_slice_that_holds_its_systems(self):
        self.run_program("example-node-type", "--headless", "--ticks", 7, "--trace", "trace.json")
        events = json.loads((self.folder / "trace.json").read_text())["traceEvents"]
        ticks = [event for event in events if event["name"] == "tick"]
        steps = [event for event in events if event["name"] == "crowd"]
        self.assertEqual((len(ticks), len(steps)), (7, 7))
        for tick, step in zip(ticks, steps):
            self.assertLessEqual(tick["ts"], step["ts"])
            self.assertLessEqual(step["ts"] + step["dur"], tick["ts"] + tick["dur"] + 0.01)


if __name__ == "__main__":
    unittest.main()
