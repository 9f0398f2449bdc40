"""Synthesises the sounds and the music."""

import numpy as np

from mesh import Floats
from palette import CONTENT
from score import beat, chime, marimba, organ, play, pluck, whistle
from synth import (
    AH,
    EE,
    ER,
    OH,
    OO,
    Sounds,
    after,
    band,
    bell,
    burst,
    decay,
    drive,
    glide,
    looped,
    mix,
    noise,
    peak,
    reverb,
    save_all,
    saw,
    sine,
    thump,
    voice,
)

# A waltz in D minor: sixteen bars of three steps.
CHORDS = {"d": "D2 F3+A3", "g": "G2 G3+Bb3", "A": "A1 E3+G3+C#4", "B": "Bb1 F3+Bb3"}
WALTZ = " ".join(f"{CHORDS[bar]} {CHORDS[bar].split()[1]}" for bar in "ddggAAddBBggdAdd")
TUNE = """A4 - D5 | F5 - E5 | D5 - Bb4 | G4 - - | A4 C#5 E5 | G5 - F5 | E5 D5 C#5 | D5 - . |
F5 - Bb5 | A5 - F5 | G5 - D5 | Bb4 - - | A4 D5 F5 | E5 - C#5 | D5 - - | - . . |"""
CHURCH_BELL = (1, 2, 2.4, 3, 4.2, 5.4)


def _music_box() -> Floats:
    step = 0.42
    tune = mix(
        play(pluck, step, f"{WALTZ} {WALTZ}") * 0.16,
        play(chime, step, TUNE) * 0.2,
        after(48 * step, play(whistle, step, TUNE.replace("4", "3").replace("5", "4"))) * 0.16,
        bell(5, 146.8, CHURCH_BELL) * 0.3,
    )
    return looped(reverb(tune, 2.6, 0.7), 96 * step)


def _chase() -> Floats:
    step = 0.25
    tune = mix(
        play(pluck, step, f"{WALTZ} {WALTZ}") * 0.24,
        play(organ, step, TUNE.replace("4", "3").replace("5", "4") * 2) * 0.09,
        after(48 * step, play(chime, step, TUNE)) * 0.16,
        beat(thump(0.3, 110, 45), step, "X.x" * 32) * 0.5,
    )
    return looped(reverb(tune, 1.8, 0.5), 96 * step)


def _whoosh(seconds: float, low: float, high: float, seed: int) -> Floats:
    swell = np.sin(np.pi * glide(seconds, 0, 1) ** 0.5).clip(0) ** 2
    return peak(band(noise(seconds, seed), low, high) * swell)


def _shot(pitch: float, seed: int) -> Floats:
    crack = mix(burst(0.2, 500, 7000, seed, 10), thump(0.18, pitch, 55))
    return reverb(drive(crack, 3), 0.7, 0.3)


def _action() -> Sounds:
    return {
        "step": [mix(burst(0.06, 400, 3000, n), thump(0.05, 160 + 20 * n, 90)) for n in range(3)],
        "jump": mix(_whoosh(0.2, 300, 1800, 1), bell(0.12, 2300) * 0.15),
        "land": mix(thump(0.14, 140, 55), burst(0.1, 200, 2000, 2) * 0.6, bell(0.2, 2100) * 0.1),
        "shot": _shot(260, 3),
        "guard_shot": _shot(150, 4),
        "ricochet": mix(burst(0.05, 1500, 8000), sine(0.25, 3200, 1500) * decay(0.25) * 0.4),
        "hit": mix(thump(0.13, 220, 70), burst(0.07, 500, 3000, 5)),
        "hurt": mix(voice(0.28, (150, 170, 105), (AH, ER), 0.5), thump(0.14, 180, 60) * 0.8),
        "guard_falls": voice(0.55, (130, 115, 70), (OH, AH, OO), 0.7, 1.1, 2),
        "whistle": reverb((sine(0.4, 2100) + sine(0.4, 2480)) * decay(0.4, 0.03, 1), 0.7, 0.4),
        "splash": mix(_whoosh(0.8, 400, 4500, 6), thump(0.3, 160, 60)),
        "arm": mix(burst(0.04, 2000, 7000), _whoosh(0.4, 120, 900, 7)),
        "refuse": saw(glide(0.16, 110, 82), 8) * decay(0.16, 0.005, 2),
        "launch": drive(mix(thump(0.5, 150, 36), _whoosh(1.1, 80, 1600, 8)), 2.5),
        "focus": mix(sine(2, 110), sine(2, 165.5) * 0.6, sine(2, 221) * 0.5, sine(2, 662) * 0.15),
        "blast": reverb(mix(thump(0.8, 200, 30), sine(0.6, 1400, 90) * decay(0.6) * 0.5), 1.4, 0.6),
        "switch": mix(sine(0.2, 500, 2400) * decay(0.2), burst(0.12, 3000, 9000, 9) * 0.3),
        "heartbeat": mix(thump(0.2, 80, 42), after(0.2, thump(0.2, 70, 38) * 0.7)),
        "bell": reverb(bell(2, 440, CHURCH_BELL), 1.2, 0.4),
        "gate": beat(mix(burst(0.07, 300, 2500), bell(0.08, 620) * 0.4), 0.08, "Xx" * 9),
        "death": reverb(voice(1.2, (190, 260, 80), (AH, EE, OO), 0.6), 2, 0.9),
    }


def _tunes() -> Sounds:
    return {
        "checkpoint": reverb(mix(play(chime, 0.1, "D5 A5 D6"), _whoosh(0.6, 90, 900, 1)), 1.4, 0.5),
        "win": reverb(play(organ, 0.2, "D4 F4 A4 D5+A4+F#4+D3 - - - - - -"), 2, 0.6),
        "menu_move": marimba(587, 0),
        "menu_accept": play(chime, 0.07, "D5 A5"),
        "menu_back": play(marimba, 0.07, "A4 D4"),
        "music_box": _music_box(),
        "music_chase": _chase(),
        "rain": band(noise(4, 4), 900, 7000) + 0.5 * band(noise(4, 5), 150, 700),
        "wind": np.asarray(band(noise(6, 2), 120, 500) * (1.6 + peak(band(noise(6, 3), 0.1, 0.5)))),
    }


def main() -> None:
    save_all(CONTENT / "sounds", {**_action(), **_tunes()})


if __name__ == "__main__":
    main()
