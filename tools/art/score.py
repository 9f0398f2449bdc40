"""Notes written as text, and instruments to play them."""

from functools import cache
from typing import Callable

import numpy as np

from mesh import Floats
from synth import RATE, bell, burst, decay, glide, mix, partials, saw, sine, thump, times

Instrument = Callable[[float, float], Floats]  # of hertz and seconds

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz_of(note: str) -> float:
    """A note is a letter, an optional # or b, and an octave: A4 is 440 Hz."""
    number = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((number - 57) / 12))


def play(instrument: Instrument, step: float, notes: str) -> Floats:
    """Each word lasts `step` seconds: a note, notes joined by +, a rest (.) or a hold (-)."""
    words = notes.replace("|", " ").split()
    sound_of = cache(instrument)
    events = []
    for index, word in enumerate(words):
        if word in ".-":
            continue
        steps = 1
        while words[index + steps : index + steps + 1] == ["-"]:
            steps += 1
        events += [
            (round(index * step * RATE), sound_of(hertz_of(note), steps * step))
            for note in word.split("+")
        ]
    return _gather(events)


def beat(drum: Floats, step: float, pattern: str) -> Floats:
    """Each character lasts `step` seconds: a hit (X), a soft hit (x) or a rest."""
    marks = pattern.replace(" ", "")
    return _gather(
        [
            (round(index * step * RATE), drum * (1 if mark == "X" else 0.45))
            for index, mark in enumerate(marks)
            if mark in "Xx"
        ]
    )


def _gather(events: list[tuple[int, Floats]]) -> Floats:
    total = np.zeros(max(start + len(sound) for start, sound in events))
    for start, sound in events:
        total[start : start + len(sound)] += sound
    return total


def _held(seconds: float, attack: float) -> Floats:
    time = times(seconds)
    return np.asarray(np.minimum(np.minimum(time / attack, (seconds - time) / 0.04), 1))


def _vibrato(hertz: float, seconds: float, depth: float) -> Floats:
    return np.asarray(hertz * (1 + depth * sine(seconds, 5.8) * np.minimum(times(seconds) * 4, 1)))


def pluck(hertz: float, seconds: float) -> Floats:
    length = seconds + 0.1
    return partials(
        glide(length, hertz),
        [decay(length, 0.004, 2.5 + number) / number for number in range(1, 13)],
    )


def marimba(hertz: float, seconds: float) -> Floats:
    return bell(max(seconds, 0.5), hertz, (1, 4, 9.2))


def chime(hertz: float, seconds: float) -> Floats:
    return bell(seconds + 0.5, hertz, (1, 2, 3, 4.2))


def whistle(hertz: float, seconds: float) -> Floats:
    return partials(_vibrato(hertz, seconds, 0.012), [1, 0.22, 0.1]) * _held(seconds, 0.04)


def organ(hertz: float, seconds: float) -> Floats:
    return partials(_vibrato(hertz, seconds, 0.003), [1, 0.6, 0.45, 0.3, 0, 0.15, 0, 0.1]) * _held(
        seconds, 0.008
    )


def brass(hertz: float, seconds: float) -> Floats:
    pitch = _vibrato(hertz, seconds, 0.012) * (1 - 0.04 * np.exp(-30 * times(seconds)))
    return np.asarray((saw(pitch, 12) + 0.4 * saw(pitch * 1.004, 6)) * _held(seconds, 0.03))


def kick() -> Floats:
    return thump(0.22, 170, 48)


def snare() -> Floats:
    return mix(burst(0.16, 1200, 7000, 1), thump(0.1, 260, 170) * 0.6)


def hat() -> Floats:
    return burst(0.05, 6500, 13000, 2)
