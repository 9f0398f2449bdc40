"""ORZAM's tunes, in D minor."""

from mesh import Floats
from score import beat, brass, chime, hat, kick, marimba, organ, play, pluck, snare, whistle
from synth import after, drive, looped, mix, reverb

BARS = 8

BASS = """D2 . D3 D2 . A2 G#2 A2 | D2 . D3 D2 . F2 E2 Eb2 | Bb1 . Bb2 Bb1 . F2 E2 F2 |
A1 . A2 A1 . E2 G2 C#2 | D2 . D3 D2 . A2 G#2 A2 | G2 . G3 G2 . D2 F2 G2 |
Bb1 . Bb2 Bb1 A1 . A2 A1 | D2 . D3 D2 A1 B1 C2 C#2 |"""
CHORDS = ["D4+F4+A4"] * 2 + [
    "D4+F4+Bb4",
    "C#4+E4+A4",
    "D4+F4+A4",
    "D4+G4+Bb4",
    "D4+F4+Bb4",
    "D4+F4+A4",
]
TIPTOE = """D5 . F5 . A5 G#5 A5 . | F5 . D5 . . . A4 C#5 | D5 . F5 . Bb5 A5 Bb5 . |
A5 G5 E5 C#5 A4 . . . | D5 . F5 . A5 G#5 A5 D6 | Bb5 . G5 . D5 . G5 A5 |
Bb5 A5 G5 F5 E5 . C#5 . | D5 . A4 . D4 . . . |"""
WAIL = """A5 - - - - - G#5 A5 | F5 - - - D5 - - . | Bb5 - - - - - A5 Bb5 | E5 - - - - - . . |
A5 - - - D6 - C#6 D6 | Bb5 - - - G5 - - . | F5 - G5 F5 E5 - C#5 - | D5 - - - - - . . |"""


def _chords(rhythm: str) -> str:
    return "".join(rhythm.replace("X", chord) + " " for chord in CHORDS)


def laboratory() -> Floats:
    """Four verses: the band alone, a tiptoeing tune, a wail, and both tunes together."""
    step = 60 / 132 / 2
    verse = step * 8 * BARS
    rhythm = mix(
        drive(play(pluck, step, BASS * 4), 1.6) * 0.55,
        beat(kick(), step, "X..xX..." * BARS * 4) * 0.6,
        beat(snare(), step / 2, ("....X.......X..." * (BARS - 1) + "....X...x.xxX.Xx") * 4) * 0.3,
        beat(hat(), step / 2, "x.Xxx.X." * BARS * 8) * 0.11,
    )
    tunes = mix(
        play(organ, step, _chords(". . X . . X . .") * 4) * 0.045,
        after(verse, play(marimba, step, TIPTOE)) * 0.3,
        after(2 * verse, play(whistle, step, WAIL * 2)) * 0.17,
        after(3 * verse, play(marimba, step, TIPTOE)) * 0.24,
    )
    return looped(mix(rhythm, reverb(tunes, 1.4, 0.45)), 4 * verse)


def lift() -> Floats:
    """What plays in the menus: the same tune, as the lift would have it."""
    step = 60 / 96 / 2
    verse = step * 8 * BARS
    band = mix(
        play(pluck, step, BASS * 2) * 0.26,
        play(chime, step, _chords("X . . X . . X .") * 2) * 0.06,
        beat(hat(), step, "x.Xx" * BARS * 4) * 0.06,
        play(marimba, step, TIPTOE) * 0.24,
        after(verse, play(whistle, step, WAIL)) * 0.13,
    )
    return looped(reverb(band, 1.8, 0.45), 2 * verse)


def win() -> Floats:
    fanfare = play(
        brass, 0.13, "A3 D4 F#4 A4+F#4 - F#4 Bb4+F4+D4 - C5+G4+E4 - D5+A4+F#4+D3 - - - - - -"
    )
    return reverb(mix(fanfare, after(1.3, chime(1175, 1))), 1, 0.3)


def lose() -> Floats:
    return reverb(play(brass, 0.15, "F3 - . E3 - . Eb3 - . D3+D2 - - - - - - - -"), 1, 0.3)
