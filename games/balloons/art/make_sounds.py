"""Synthesises the sounds and the tune of Balloons."""

from pathlib import Path

from mesh import Floats
from score import beat, brass, chime, hat, kick, marimba, play, pluck, whistle
from synth import (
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
)

SOUNDS = Path(__file__).resolve().parent.parent / "content" / "sounds"

# A fairground waltz: the bass note and the chord of each bar, and a tune in half beats.
C, F, G, A_MINOR = ("C3", "E4+G4+C5"), ("F2", "F4+A4+C5"), ("G2", "D4+G4+B4"), ("A2", "E4+A4+C5")
HARMONY = [C, C, F, C, F, C, G, G, C, A_MINOR, F, C, F, G, C, C]
TUNE = """E5 - G5 - C6 - | B5 C6 G5 - - . | A5 - F5 - A5 C6 | G5 - - - E5 . | F5 - A5 G5 F5 - |
E5 - G5 F5 E5 - | D5 E5 F5 - A5 - | G5 - - - . . | E5 - G5 - C6 - | E6 D6 C6 - A5 . |
F5 - A5 - D6 C6 | G5 - - - E5 . | A5 B5 C6 - A5 - | B5 C6 D6 - B5 - | C6 - G5 - E5 - |
C5 - - - . . |"""


def music() -> Floats:
    pulse = 60 / 168
    verse = pulse * 3 * len(HARMONY)
    players = mix(
        play(pluck, pulse, " ".join(f"{bass} - ." for bass, _ in HARMONY * 2)) * 0.3,
        play(pluck, pulse, " ".join(f". {chord} {chord}" for _, chord in HARMONY * 2)) * 0.07,
        beat(kick(), pulse, "X.." * len(HARMONY) * 2) * 0.2,
        beat(hat(), pulse, ".Xx" * len(HARMONY) * 2) * 0.07,
        play(marimba, pulse / 2, TUNE) * 0.3,
        after(
            verse, mix(play(whistle, pulse / 2, TUNE) * 0.14, play(chime, pulse / 2, TUNE) * 0.09)
        ),
    )
    return looped(reverb(players, 1, 0.3), 2 * verse)


def pop(hertz: float, seed: int) -> Floats:
    snap = mix(burst(0.05, 700, 8000, seed, 8), thump(0.08, hertz * 2.5, hertz))
    return reverb(drive(snap, 2), 0.2, 0.15)


def throw() -> Floats:
    air = peak(band(noise(0.24), 900, 3200)) * glide(0.24, 0, 1, 0.5, 0.15, 0)
    return mix(thump(0.09, 420, 150) * 0.8, air * 0.7)


def main() -> None:
    sounds = {
        "throw": throw(),
        "pop_1": pop(260, 1),
        "pop_2": pop(330, 2),
        "pop_3": pop(410, 3),
        "gold": mix(pop(330, 4), play(chime, 0.06, "C6 E6 G6 C7") * 0.5),
        "bomb": drive(mix(burst(0.9, 50, 900, 5), thump(0.6, 150, 40), pop(200, 6)), 2.5),
        "miss": sine(0.3, 520, 430, 260) * decay(0.3, 0.02, 2),
        "wave": play(marimba, 0.1, "G4 C5 E5 G5+C5"),
        "click": bell(0.08, 950, (1, 2.4)),
        "win": reverb(play(brass, 0.12, "G4 C5 E5 G5+E5 - E5 C6+G5+E5+C4 - - - - -"), 0.8, 0.3),
        "lose": reverb(play(whistle, 0.16, "G5 - E5 - Eb5 - D5 Db5 C5+Eb4 - - - -"), 0.8, 0.3),
        "music": music(),
    }
    save_all(SOUNDS, sounds)


if __name__ == "__main__":
    main()
