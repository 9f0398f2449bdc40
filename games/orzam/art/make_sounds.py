"""Synthesises ORZAM's sounds."""

from pathlib import Path

import numpy as np

import music
from mesh import Floats
from score import chime, marimba, organ, play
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
    mix,
    noise,
    peak,
    reverb,
    save,
    save_all,
    saw,
    sine,
    thump,
    voice,
)

SOUNDS = Path(__file__).resolve().parent.parent / "content" / "sounds"


def _shot(seconds: float, boom: float, crack: float, seed: int) -> Floats:
    layers = mix(
        burst(0.03, 1500, 11000, seed) * crack,
        burst(seconds, 180, 3000 * crack, seed + 1, 8),
        thump(seconds, boom * 3, boom) * 0.8,
    )
    return reverb(drive(layers, 2.5), seconds * 2, 0.3)


def _clack(hertz: float) -> Floats:
    return mix(burst(0.025, hertz, hertz * 4), bell(0.06, hertz, (1, 1.53, 2.71)) * 0.4)


def _slide(seconds: float) -> Floats:
    return peak(band(noise(seconds), 1200, 3500)) * glide(seconds, 0, 0.35, 0.25, 0)


def _squelch(seed: int) -> Floats:
    rng = np.random.default_rng(seed)
    drops = (
        after(rng.uniform(0.01, 0.14), sine(0.04, hertz, hertz * 2) * decay(0.04) * 0.3)
        for hertz in rng.uniform(300, 900, 6)
    )
    return mix(thump(0.12, 240, 80), burst(0.16, 400, 2200, seed) * 0.8, *drops)


def _bite(seed: int) -> Floats:
    snarl = voice(0.28, (110 + 12 * seed, 160, 120), (ER, AH, AH), 1, 1.1, seed) * 0.7
    crunch = (
        after(0.2 + 0.022 * index, burst(0.035, 900, 5000, seed * 9 + index)) * 0.8**index
        for index in range(5)
    )
    return mix(snarl, after(0.2, thump(0.1, 300, 90)), *crunch)


def _explosion() -> Floats:
    return reverb(
        drive(
            mix(burst(1.3, 40, 700, 4, 5), burst(0.3, 400, 5000, 5) * 0.5, thump(0.8, 130, 35)), 3
        ),
        1,
        0.3,
    )


def weapons() -> Sounds:
    return {
        "pistol": [_shot(0.2, 95 + 6 * seed, 1, seed) for seed in range(2)],
        "uzi": [_shot(0.085, 150, 1.2, seed) for seed in range(2)],
        "shotgun": mix(
            _shot(0.42, 52, 0.7, 3), after(0.38, _clack(700) * 0.4), after(0.5, _clack(950) * 0.5)
        ),
        "garand": _shot(0.38, 72, 1.5, 4),
        "m4": [_shot(0.14, 88, 1.4, seed) for seed in range(5, 7)],
        "minigun": [mix(_shot(0.07, 70, 0.9, seed), _clack(520) * 0.3) for seed in range(2)],
        "empty": mix(_clack(1700), after(0.045, _clack(1200) * 0.5)),
        "reload": mix(
            _clack(1300) * 0.6,
            after(0.05, _slide(0.14)),
            after(0.36, _clack(600)),
            after(0.5, _slide(0.12)),
            after(0.62, _clack(1000)),
        ),
        "ricochet": [
            mix(
                _clack(2200),
                sine(0.28, hertz, hertz * 0.6, hertz * 0.45) * decay(0.28, 0.01, 4) * 0.4,
            )
            for hertz in (3400, 4300, 2800)
        ],
        "cannon_fire": reverb(
            mix(
                thump(0.4, 260, 55),
                burst(0.15, 150, 1200) * 0.7,
                sine(0.35, 300, 900, 1300) * decay(0.35, 0.05, 3) * 0.3,
            ),
            0.6,
            0.3,
        ),
        "cannon_hit": [
            mix(bell(0.3, hertz, (1, 1.47, 2.09, 3.56)), _clack(1500)) for hertz in (420, 510)
        ],
        "explosion": _explosion(),
    }


def _bear(name: str, pitch: float, size: float, rasp: float, pace: float) -> Sounds:
    def cry(
        seconds: float, tune: tuple[float, ...], vowels: list[tuple[float, float, float]], seed: int
    ) -> Floats:
        return reverb(
            voice(seconds * pace, [pitch * part for part in tune], vowels, rasp, size, seed),
            0.6,
            0.3,
        )

    return {
        f"{name}_moan": [
            cry(1.3, (0.9, 1.15, 1.05, 0.75), [OO, OH, AH, OO], 1),
            cry(1.6, (1.2, 1, 1.1, 0.9, 0.7), [ER, AH, ER, OO], 2),
            cry(1, (0.8, 0.85, 1.3), [OO, ER, OH], 3),
        ],
        f"{name}_death": [
            cry(0.9, (1.6, 1.9, 1.2, 0.8, 0.5), [AH, AH, OH, OO], 4),
            cry(0.7, (2, 1.5, 0.9, 0.6), [EE, AH, ER, OO], 5),
        ],
    }


def creatures() -> Sounds:
    def screech(pitch: float, seed: int) -> Floats:
        return voice(0.17, (pitch, pitch * 1.6, pitch * 1.2), (EE, AH), 0.35, 0.7, seed)

    def hoot(pitch: float) -> Floats:
        return voice(0.14, (pitch, pitch * 1.35), (OO, OH), 0.1, 0.85)

    return {
        **_bear("bear", 88, 1.25, 0.7, 1),
        **_bear("bear_small", 340, 0.7, 0.3, 0.5),
        **_bear("bear_big", 52, 1.7, 1, 1.3),
        "bite": [_bite(seed) for seed in range(3)],
        "hit": [_squelch(seed) for seed in range(3)],
        "monkey_hurt": [
            mix(screech(pitch, 1), after(0.16, screech(pitch * 1.15, 2)))
            for pitch in (620, 720, 830)
        ],
        "monkey_death": reverb(
            voice(1.1, (800, 1200, 900, 550, 260), (EE, AH, OH, OO), 0.4, 0.75), 0.7, 0.3
        ),
        "monkey_cheer": mix(
            hoot(330),
            after(0.18, hoot(380)),
            after(0.38, screech(640, 3)),
            after(0.57, screech(760, 4)),
        ),
    }


def _scooter() -> Floats:
    """Every frequency is a whole number of hertz, so two seconds of it loop."""
    motor = (
        saw(glide(2, 110), 10) * (1 + 0.2 * sine(2, 14)) + 0.3 * sine(2, 661) + 0.12 * sine(2, 1323)
    )
    return np.asarray(motor + peak(band(noise(2), 80, 700), 0.9))


def things() -> Sounds:
    hiss = peak(band(noise(0.6), 1500, 6000)) * glide(0.6, 0, 0.5, 0.3, 0.1, 0)
    return {
        "pickup": play(chime, 0.07, "A5 E6"),
        "pickup_health": play(marimba, 0.06, "D5 F#5 A5 D6"),
        "pickup_ammunition": mix(
            _clack(900), after(0.07, _clack(1300)), after(0.12, chime(1320, 0) * 0.4)
        ),
        "pickup_weapon": mix(
            _clack(600),
            after(0.1, _clack(900)),
            after(0.15, play(organ, 0.08, "D4+A4 D5+A4 -") * 0.2),
        ),
        "pickup_key": play(chime, 0.08, "D6 A5 D6 F#6 A6"),
        "door": mix(
            hiss,
            saw(glide(0.55, 70, 120, 100), 12) * glide(0.55, 0, 0.3, 0.3, 0),
            after(0.52, thump(0.2, 150, 60)),
        ),
        "door_locked": play(organ, 0.09, "Bb2+B2 . Bb2+B2 -"),
        "siren": reverb(
            saw(glide(1.3, 330, 560, 620, 400), 6) * glide(1.3, 0, 0.8, 1, 0.7, 0), 0.6, 0.35
        ),
        "lift": play(chime, 0.35, "F#5 D5 - -"),
        "menu_move": marimba(880, 0),
        "menu_accept": play(marimba, 0.07, "D5 A5"),
        "menu_back": play(marimba, 0.07, "A4 D4"),
        "menu_join": play(marimba, 0.06, "D5 F5 A5 D6"),
        "win": music.win(),
        "lose": music.lose(),
        "music": music.laboratory(),
        "music_menu": music.lift(),
    }


def main() -> None:
    # Vorbis would leave a faint tick at the seam of so steady a sound.
    save(SOUNDS / "scooter.flac", _scooter())
    save_all(SOUNDS, {**weapons(), **creatures(), **things()})


if __name__ == "__main__":
    main()
