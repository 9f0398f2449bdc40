"""Blurs and random fields that wrap around, for pictures that tile."""

import numpy as np

from mesh import Floats


def blur(field: Floats, pixels: float) -> Floats:
    rows = np.fft.fftfreq(field.shape[0], 1.0)[:, None]
    columns = np.fft.rfftfreq(field.shape[1], 1.0)[None, :]
    gaussian = np.exp(-2 * (np.pi * pixels) ** 2 * (rows**2 + columns**2))
    return np.fft.irfft2(np.fft.rfft2(field) * gaussian, field.shape)


def clouds(size: int, pixels: float, seed: int, octaves: int = 3) -> Floats:
    """A field of mean 0 and deviation 1, with features about `pixels` across."""
    rng = np.random.default_rng(seed)
    total = np.zeros((size, size))
    for octave in range(octaves):
        layer = blur(rng.normal(size=(size, size)), pixels / 2**octave)
        total += layer / layer.std() * 0.55**octave
    return np.asarray((total - total.mean()) / total.std())


def ramp(values: Floats, start: float, end: float) -> Floats:
    """0 at `start`, 1 at `end`, and smooth between."""
    part = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))
