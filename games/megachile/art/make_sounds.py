"""Writes the music and the sounds. One theme runs through the levels, the win and the loss."""

import re
from pathlib import Path

import numpy as np

from mesh import Floats
from score import Instrument, beat, brass, chime, hat, kick, marimba, play, pluck, whistle
from synth import (
    EE,
    OO,
    after,
    band,
    bell,
    burst,
    decay,
    glide,
    looped,
    mix,
    noise,
    partials,
    peak,
    reverb,
    save_all,
    sine,
    thump,
    times,
    voice,
)

SOUNDS = Path(__file__).resolve().parent.parent / "content" / "sounds"

THEME = "E5 - G5 - C6 - B5 A5 | G5 - - E5 G5 - - . | A5 - F5 A5 G5 - E5 C5 |"
TUNE = (
    f"{THEME} D5 - E5 F5 D5 - - . | {THEME} D5 - B4 - C5 - - . |"
    "A5 - - B5 C6 - A5 - | G5 - E5 - B4 - - . | F5 - A5 - D6 - C6 A5 | B5 - G5 - D5 - F5 - |"
    f"{THEME} D5 - G5 - C5 - - ."
)
# Two chords a bar.
CHORDS = "C C C Em F C G G  C C C Em F C G C  F F Em Em Dm Dm G G  C C C Em F C G C".split()
TRIADS = {"C": "C G E", "Em": "E B G", "F": "F C A", "G": "G D B", "Dm": "D A F"}

# The theme in the minor, which then falls and does not get up.
LAMENT = "Eb4 - G4 - C5 - Bb4 Ab4 | G4 - F4 - Eb4 - D4 - | C4 - - - - - - -"


def _pad(hertz: float, seconds: float) -> Floats:
    length = seconds * 1.5
    swell = np.sin(np.pi * times(length) / length) ** 2
    return np.asarray(
        sum(partials(glide(length, hertz * bend), [1, 0.3, 0.12]) for bend in (0.997, 1.003))
        * swell
    )


def _in_key(instrument: Instrument, semitones: int) -> Instrument:
    return lambda hertz, seconds: instrument(hertz * 2 ** (semitones / 12), seconds)


def _each_chord(pattern: str) -> str:
    """In the pattern, r, f and t are the chord's root, fifth and third."""

    def fill(chord: str) -> str:
        notes = dict(zip("rft", TRIADS[chord].split()))
        return re.sub("[rft]", lambda found: notes[found[0]], pattern)

    return " ".join(map(fill, CHORDS))


def _level(lead: Instrument, step: float, key: int, drums: str) -> Floats:
    bars = len(CHORDS) // 2
    parts = mix(
        peak(play(_in_key(lead, key), step, TUNE), 0.8),
        peak(play(_in_key(pluck, key), step, _each_chord("r2 . f3 .")), 0.5),
        peak(play(_in_key(marimba, key), step, _each_chord(". t4 . f4")), 0.28),
        peak(play(_in_key(_pad, key), step, _each_chord("r3+t4+f4 - - -")), 0.24),
        beat(kick(), step, drums * bars) * 0.3,
        beat(hat(), step, ".x.X" * 2 * bars) * 0.1,
    )
    return looped(reverb(parts, 1.6, 0.35), step * 8 * bars)


def _music() -> dict[str, Floats]:
    win = f"{THEME} D6 E6 G6 - C6+E6+C7 - - - - - - -"
    return {
        "music_1": _level(chime, 0.26, 0, "X......."),
        "music_2": _level(whistle, 0.23, -3, "X...x..."),
        "music_3": _level(pluck, 0.19, 2, "X..xX.x."),
        "win": reverb(
            mix(peak(play(chime, 0.105, win)), peak(play(_in_key(brass, -12), 0.105, win), 0.6)),
            1.2,
            0.35,
        ),
        "lose": reverb(
            mix(
                peak(play(whistle, 0.33, LAMENT)), peak(play(_pad, 1.32, "C3 Ab2 G2 G2 C2+G2"), 0.5)
            ),
            2,
            0.5,
        ),
    }


def _boing(seconds: float, *hertz: float) -> Floats:
    return np.asarray(sine(seconds, *hertz) * decay(seconds, 0.005, 3))


def _effects() -> dict[str, Floats]:
    rush = band(noise(0.9, 3), 500, 3200) * decay(0.9, 0.12, 4)
    crackle = np.abs(peak(band(noise(3, 5), 4, 30))) ** 3 * band(noise(3, 6), 900, 4000)
    return {
        "step": mix(burst(0.07, 300, 1400, 1), thump(0.06, 220, 120)),
        "hop": _boing(0.2, 280, 520, 700),
        "crouch": _boing(0.14, 330, 220),
        "leap": mix(_boing(0.5, 190, 620, 900, 1080), peak(rush, 0.5)),
        "land": mix(thump(0.22, 190, 60), burst(0.16, 200, 1500, 2) * 0.5),
        "lock": play(marimba, 0.05, "G5 G6"),
        "take": mix(_boing(0.09, 380, 900), after(0.05, chime(1568, 0) * 0.4)),
        "drop": play(marimba, 0.09, "G5 E5 C5 G4"),
        "plant": mix(thump(0.12, 200, 90) * 0.6, marimba(523.25, 0.6)),
        "make": reverb(play(chime, 0.09, "C5 E5 G5 C6 E6 G6 C7 - -"), 1, 0.4),
        "deliver": reverb(play(chime, 0.11, "E5+C5 G5+E5 C6+G5+E6 - - -"), 1.2, 0.45),
        "refuse": voice(0.22, (520, 430), (EE, OO), 0.05, 0.6),
        "knock": mix(bell(0.12, 420, (1, 2.3, 4.1, 7.7)), burst(0.02, 1200, 6000, 4) * 0.7),
        "heartbeat": mix(thump(0.2, 130, 55), after(0.17, thump(0.24, 110, 48) * 0.7)),
        "burn": mix(burst(1.3, 1500, 8000, 7, 4) * 0.6, thump(0.7, 150, 40)),
        "roar": mix(peak(band(noise(3, 8), 50, 300)), peak(crackle, 0.5)),
        "menu_move": marimba(784, 0),
        "menu_accept": play(marimba, 0.07, "C5 G5"),
    }


def main() -> None:
    save_all(SOUNDS, _music() | _effects())


if __name__ == "__main__":
    main()
