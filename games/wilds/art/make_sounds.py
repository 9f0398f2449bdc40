"""Synthesises Wilds' sounds and music."""

from pathlib import Path

import numpy as np

from mesh import Floats
from score import beat, brass, chime, marimba, play, pluck, whistle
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
    sine,
    thump,
    voice,
)

SOUNDS = Path(__file__).resolve().parent.parent / "content" / "sounds"

# Eight bars of six steps, in E Dorian.
HARP = """E3 B3 E4 G4 E4 B3 | D3 A3 D4 F#4 D4 A3 | A2 E3 A3 C#4 A3 E3 | E3 B3 E4 G4 E4 B3 |
G2 D3 G3 B3 G3 D3 | D3 A3 D4 F#4 D4 A3 | B2 F#3 B3 D4 B3 F#3 | E3 B3 E4 G4 E4 B3 |"""
AIR = """B4 - E5 G5 - F#5 | F#5 - D5 A4 - - | C#5 - E5 A5 - G5 | E5 - - - - . |
D5 - G5 B5 - A5 | A5 - F#5 D5 - E5 | F#5 - D5 B4 - D5 | E5 - - - - . |"""
DRONE = "".join(f"{root} - - {root} - {root} " for root in "E2 D2 A1 E2 G2 D2 B1 E2".split())


def _wandering() -> Floats:
    step = 0.27
    verse = step * 48
    tune = mix(
        play(pluck, step, HARP * 3) * 0.3,
        after(verse, play(whistle, step, AIR)) * 0.2,
        after(2 * verse, play(chime, step, AIR)) * 0.17,
    )
    return looped(reverb(tune, 2.2, 0.55), 3 * verse)


def _battle() -> Floats:
    step = 0.16
    verse = step * 48
    drums = mix(
        beat(thump(0.3, 140, 55), step, "X.xX.x" * 16) * 0.7,
        beat(burst(0.09, 900, 5000, 3), step, "..x..X.xx..X" * 8) * 0.22,
    )
    tune = mix(
        drive(play(pluck, step, DRONE * 2), 1.5) * 0.35,
        play(pluck, step, HARP * 2) * 0.2,
        play(brass, step, AIR.replace("4", "3").replace("5", "4") * 2) * 0.13,
        after(verse, play(whistle, step, AIR)) * 0.14,
    )
    return looped(mix(drums, reverb(tune, 1.3, 0.4)), 2 * verse)


def _whoosh(seconds: float, low: float, high: float, seed: int) -> Floats:
    swell = np.sin(np.pi * glide(seconds, 0, 1) ** 0.7).clip(0) ** 3
    return peak(band(noise(seconds, seed), low, high) * swell)


def _birds() -> Floats:
    rng = np.random.default_rng(5)
    calls = [band(noise(12, 1), 150, 700) * 0.12]
    for start in (0.4, 2.9, 4.1, 7.2, 9.6):
        pitch = rng.uniform(2400, 3800)
        chirp = sine(0.09, pitch, pitch * 1.3, pitch * rng.uniform(0.8, 1.2)) * decay(0.09, 0.02, 2)
        calls += [after(start + 0.13 * note, chirp * 0.25) for note in range(rng.integers(2, 6))]
    return looped(reverb(mix(*calls), 0.8, 0.4), 12)


def _weather() -> Sounds:
    gusts = 1 + 0.7 * peak(band(noise(8, 3), 0.1, 0.5))
    return {
        "birds": _birds(),
        "rain": mix(band(noise(4, 4), 900, 6000), band(noise(4, 5), 100, 500)),
        "wind": np.asarray(band(noise(8, 2), 250, 600) * gusts**2),
    }


def _fighting() -> Sounds:
    return {
        "swing": [_whoosh(0.26, 500 + 200 * seed, 2600, seed) for seed in range(3)],
        "hit": [
            mix(
                thump(0.16, 240, 70),
                burst(0.09, 900, 6000, seed),
                bell(0.25, 1500 + 170 * seed) * 0.2,
            )
            for seed in range(3)
        ],
        "cast": mix(_whoosh(0.5, 150, 1400, 7), sine(0.4, 180, 520) * decay(0.4, 0.05, 3) * 0.4),
        "blast": reverb(drive(mix(thump(0.6, 130, 38), burst(0.8, 80, 1800, 8)), 2), 0.9, 0.3),
        "slam": drive(mix(thump(0.5, 100, 34), burst(0.35, 60, 600, 9) * 0.7), 2),
        "hurt": mix(voice(0.24, (390, 430, 290), (AH, ER), 0.2, 0.85), thump(0.12, 200, 80) * 0.7),
        "step": [burst(0.09, 200, 1500 + 500 * seed, seed) for seed in range(3)],
        "splash": [_whoosh(0.24, 700, 4200, seed) for seed in range(2)],
        "boar": voice(0.4, (110, 190, 90), (OH, ER, OO), 0.9, 1.1, 1),
        "wolf": voice(0.45, (130, 170, 120), (ER, AH, ER), 1, 0.95, 2),
        "troll": reverb(voice(0.9, (62, 85, 50), (OO, AH, OH), 1, 1.6, 3), 0.8, 0.3),
        "yelp": voice(0.25, (620, 900, 480), (EE, AH, OO), 0.25, 0.8, 4),
        "ambush": reverb(voice(1.5, (300, 470, 490, 460, 350), (OO, OH, OO), 0.05, 0.9), 1.6, 0.7),
    }


def _tunes() -> Sounds:
    return {
        "heart": play(chime, 0.07, "B5 E6"),
        "shrine": reverb(
            mix(play(chime, 0.11, "E4 B4 E5 G#5 B5 E6 - - - -"), _whoosh(1, 90, 900, 6)), 2, 0.6
        ),
        "win": reverb(
            play(brass, 0.16, "B3 E4 F#4 G#4+E4 - B4 A4+E4 - C#5 E5+B4+G#4+E3 - - - - - -"),
            1.5,
            0.4,
        ),
        "lose": reverb(play(pluck, 0.3, "B3 G3 F#3 E3+E2 - - - -"), 2, 0.5),
        "menu_move": marimba(988, 0),
        "menu_accept": play(marimba, 0.07, "E5 B5"),
        "menu_back": play(marimba, 0.07, "B4 E4"),
        "music": _wandering(),
        "music_battle": _battle(),
    }


def main() -> None:
    save_all(SOUNDS, {**_weather(), **_fighting(), **_tunes()})


if __name__ == "__main__":
    main()
