"""Synthesises the two sounds of the sound example."""

import math
import struct
import wave
from collections.abc import Callable
from pathlib import Path

CONTENT = Path(__file__).resolve().parents[1] / "content"
RATE = 16000


def write(name: str, seconds: float, signal: Callable[[float], float]) -> None:
    samples = [round(32767 * signal(n / RATE)) for n in range(round(seconds * RATE))]
    with wave.open(str(CONTENT / name), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def ping(time: float) -> float:
    return 0.5 * min(1, time * 400) * math.exp(-18 * time) * math.sin(math.tau * 880 * time)


def buzz(time: float) -> float:
    """Whole cycles fit in a quarter of a second, so it loops."""
    return sum(0.12 / k * math.sin(math.tau * 180 * k * time) for k in range(1, 9))


write("ping.wav", 0.4, ping)
write("buzz.wav", 0.25, buzz)
