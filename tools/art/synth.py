"""Mono sound from arrays: oscillators, envelopes, filters, a voice, and Ogg output."""

import subprocess
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np

from mesh import Floats

Sounds = dict[str, Floats | list[Floats]]

RATE = 44100
HIGHEST_PARTIAL_HERTZ = 9000

# The first three formants of vowels, in hertz.
OO = (320.0, 800.0, 2300.0)
OH = (480.0, 860.0, 2450.0)
AH = (760.0, 1200.0, 2600.0)
ER = (500.0, 1350.0, 1750.0)
EE = (330.0, 2300.0, 3000.0)


def times(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, *values: float) -> Floats:
    """Passes through the values at even intervals."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def decay(seconds: float, attack: float = 0.002, steepness: float = 6) -> Floats:
    """An envelope that rises at once, dies away and ends at zero."""
    time = times(seconds)
    return np.asarray(
        np.minimum(time / attack, 1)
        * np.exp(-steepness * time / seconds)
        * np.minimum((seconds - time) / (0.1 * seconds), 1)
    )


def phase(hertz: Floats) -> Floats:
    return np.asarray(np.cumsum(hertz) * 2 * np.pi / RATE)


def sine(seconds: float, *hertz: float) -> Floats:
    return np.sin(phase(glide(seconds, *hertz)))


def partials(hertz: Floats, levels: Sequence[float | Floats]) -> Floats:
    """Harmonics at the given levels, leaving out those high enough to be shrill or to alias."""
    turn = phase(hertz)
    total = np.zeros_like(turn)
    for number, level in enumerate(levels, 1):
        if number * hertz.max() < HIGHEST_PARTIAL_HERTZ:
            total += np.sin(number * turn) * level
    return total


def saw(hertz: Floats, count: int = 24) -> Floats:
    return partials(hertz, [1 / number for number in range(1, count + 1)])


def noise(seconds: float, seed: int = 0) -> Floats:
    return np.random.default_rng(seed).normal(size=round(seconds * RATE))


def peak(sound: Floats, level: float = 1) -> Floats:
    return np.asarray(sound * level / np.abs(sound).max())


def band(sound: Floats, low: float, high: float) -> Floats:
    """Keeps what lies between two frequencies. It wraps around, so a loop stays a loop."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound) * gain, len(sound))


def burst(seconds: float, low: float, high: float, seed: int = 0, steepness: float = 6) -> Floats:
    return peak(band(noise(seconds, seed), low, high) * decay(seconds, 0.0005, steepness))


def thump(seconds: float, start: float, end: float) -> Floats:
    hertz = end + (start - end) * np.exp(-8 * times(seconds) / seconds)
    return np.asarray(np.sin(phase(hertz)) * decay(seconds, 0.001, 5))


def bell(seconds: float, hertz: float, ratios: Sequence[float] = (1, 2.76, 5.4)) -> Floats:
    return mix(
        *(
            sine(seconds, hertz * ratio) * decay(seconds, 0.001, 5 + 4 * index) / (1 + index)
            for index, ratio in enumerate(ratios)
            if hertz * ratio < RATE / 2
        )
    )


def voice(
    seconds: float,
    pitches: Sequence[float],
    vowels: Sequence[Sequence[float]],
    rasp: float,
    size: float = 1,
    seed: int = 0,
) -> Floats:
    """A throat `size` times a person's, moving through the vowels. Rasp runs from 0 to 1."""
    waver = peak(band(noise(seconds, seed), 3, 25))
    hertz = glide(seconds, *pitches) * (1 + waver * (0.02 + 0.1 * rasp))
    formants = [glide(seconds, *track) / size for track in zip(*vowels)]

    def resonance(partial: Floats) -> Floats:
        return np.sum(
            [
                0.6**index / (1 + ((partial - centre) / (70 + 50 * index)) ** 2)
                for index, centre in enumerate(formants)
            ],
            axis=0,
        )

    count = round(4500 / min(pitches))
    tone = peak(
        partials(
            hertz,
            [resonance(hertz * float(number)) / number**0.4 for number in range(1, count + 1)],
        )
    )
    # A growl is the vocal folds closing fully only every second or third time.
    growl = 1 + rasp * (0.5 * np.sin(phase(hertz) / 2) + 0.4 * np.sin(phase(hertz) / 3))
    breath = peak(band(noise(seconds, seed + 1), 400 / size, 2500 / size)) * (0.05 + 0.3 * rasp)
    swell = np.sin(np.pi * glide(seconds, 0, 1) ** 0.6).clip(0) ** 0.7
    return peak((tone + breath) * growl * swell)


def after(seconds: float, sound: Floats) -> Floats:
    return np.pad(sound, (round(seconds * RATE), 0))


def mix(*sounds: Floats) -> Floats:
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def drive(sound: Floats, amount: float) -> Floats:
    return peak(np.tanh(peak(sound, amount)))


def reverb(sound: Floats, seconds: float, wetness: float) -> Floats:
    """Adds a room. The result is longer by the room's tail."""
    room = after(0.015, burst(seconds, 200, 3500, 99))
    length = len(sound) + len(room)
    padded = 1 << length.bit_length()
    spectrum = np.fft.rfft(sound, padded) * np.fft.rfft(room / np.linalg.norm(room), padded)
    return mix(sound, np.fft.irfft(spectrum)[:length] * wetness)


def looped(sound: Floats, seconds: float) -> Floats:
    """Folds whatever rings past the end back onto the start."""
    length = round(seconds * RATE)
    return np.asarray(np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0))


def save(path: Path, sound: Floats, level: float = 0.8) -> None:
    """Writes Ogg or FLAC that peaks at `level`. SoX's -R makes the same bytes every time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = peak(sound - sound.mean(), level).astype("<f4").tobytes()
    source = ["-t", "f32", "-L", "-r", str(RATE), "-c", "1", "-"]
    quality = ["-C", "3"] if path.suffix == ".ogg" else ["-b", "16"]
    subprocess.run(
        ["sox", "-R", *source, *quality, "--comment", "", str(path)], input=samples, check=True
    )


def save_all(folder: Path, sounds: Mapping[str, Floats | list[Floats]]) -> None:
    """Writes each as NAME.ogg, and the variants in a list as NAME_1.ogg, NAME_2.ogg and so on."""
    for name, sound in sounds.items():
        if isinstance(sound, list):
            for number, variant in enumerate(sound, 1):
                save(folder / f"{name}_{number}.ogg", variant)
        else:
            save(folder / f"{name}.ogg", sound)
