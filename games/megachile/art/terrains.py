"""Each planet's hills, as metres above its radius, and its paint."""

import numpy as np

from globe import Globe, cells, waves
from mesh import Floats, unit
from noise import blur, ramp

# Where each planet's item, plot or tree stands. The ground is level and dry there.
SITE = unit(np.array([0.0, 0.8, -0.6]))
SECOND_SITE = unit(np.array([0.85, 0.1, 0.5]))
SEA_LEVEL = -0.22
VOLCANOES = unit(np.array([[0.8, 0.5, 0.35], [-0.85, 0.2, 0.3], [0.1, -0.8, -0.55]]))


def angle_from(points: Floats, way: Floats) -> Floats:
    return np.asarray(np.arccos(np.clip(points @ way, -1, 1)))


def _rolling(points: Floats, height: float, seed: int) -> Floats:
    hills = height * (waves(points, 4, seed) + 0.35 * waves(points, 9, seed + 1))
    away = np.minimum(angle_from(points, SITE), angle_from(points, SECOND_SITE))
    return np.asarray(hills * ramp(away, 0.2, 0.55))


def _shade_hollows(globe: Globe) -> None:
    """So that bumps show on the night side too."""
    globe.shade(np.clip((globe.height - blur(globe.height, 4)) * 7, -0.3, 0.15))


def _grass(globe: Globe, mask: Floats, dark: int, light: int) -> None:
    clump, _, shade = cells(globe.points, 24, 3)
    globe.paint(mask, dark)
    patches = waves(globe.points, 7, 5) + (shade - 0.5) * 1.3 + globe.level * 2
    globe.paint(mask * ramp(patches, -0.7, 0.9), light)
    globe.height += mask * 0.05 * (1 - clump**2)


def garden_hills(points: Floats) -> Floats:
    return _rolling(points, 0.17, 10)


def garden_paint(globe: Globe) -> None:
    _grass(globe, np.ones_like(globe.level), 0x54B03C, 0x94D44C)
    _, edge, field = cells(
        unit(globe.points + 0.015 * waves(globe.points, 8, 1)[..., None]), 1.7, 12
    )
    way = unit(np.sin(field[..., None] * (40, 71, 113)))
    furrow = np.sin((globe.points * way).sum(axis=2) * 62) * 0.5 + 0.5
    inside = ramp(edge, 0.15, 0.17)
    for low, high, trough, ridge in (
        (0, 0.25, 0x8C5830, 0xB8804C),
        (0.25, 0.45, 0xE0A838, 0xFCDC68),
        (0.45, 0.6, 0x8C5830, 0x60BC48),
    ):
        mask = inside * (field >= low) * (field < high)
        globe.height *= 1 - mask * 0.6
        globe.paint(mask, trough)
        globe.paint(mask * ramp(furrow, 0.2, 0.7), ridge)
        globe.height += mask * furrow * 0.07
    path = ramp(edge, 0.07, 0.055)
    _, joint, stone = cells(globe.points, 17, 4)
    globe.height *= 1 - path
    globe.paint(path, 0xC8A070)
    globe.paint(path * ramp(joint, 0.05, 0.2) * (0.6 + 0.4 * stone), 0xF8E4B8, lift=0.03)
    _shade_hollows(globe)


def meadow_hills(points: Floats) -> Floats:
    return np.maximum(_rolling(points, 0.34, 20), SEA_LEVEL)


def meadow_paint(globe: Globe) -> None:
    depth = SEA_LEVEL - _rolling(globe.points, 0.34, 20)
    globe.fill(0xF8E4A8)
    land = ramp(depth, -0.06, -0.08)
    _grass(globe, land, 0x30A858, 0x7CD860)
    spot, _, kind = cells(globe.points, 30, 7)
    globe.paint(land * ramp(spot, 0.26, 0.2) * (kind > 0.75), 0xFFFFFF, lift=0.02)
    globe.paint(land * ramp(spot, 0.26, 0.2) * (kind < 0.2), 0xFFD848, lift=0.02)
    water = ramp(depth, 0, 0.01)
    _, ripple, _ = cells(globe.points, 13, 8)
    globe.paint(water, 0x60E0E8)
    globe.paint(ramp(depth, 0.03, 0.3), 0x2484E4)
    globe.paint(water * ramp(ripple, 0.1, 0) * 0.35, 0xFFFFFF, lift=0.02)
    globe.paint(water * ramp(depth, 0.035, 0.02), 0xFFFFFF)
    _shade_hollows(globe)


def grove_hills(points: Floats) -> Floats:
    return _rolling(points, 0.3, 30)


def grove_paint(globe: Globe) -> None:
    globe.fill(0x50389C)
    _, edge, shade = cells(globe.points, 9, 31)
    globe.paint(ramp(edge, 0, 0.3) * (0.5 + 0.5 * shade), 0x9068D8, lift=0.12)
    moss = ramp(globe.level + 0.05 * waves(globe.points, 22, 2), 0.04, 0.08)
    globe.height *= 1 - moss * 0.8
    globe.height += moss * 0.1
    _grass(globe, moss, 0x1C9C98, 0x48D8B0)
    spot, _, kind = cells(globe.points, 20, 33)
    _shade_hollows(globe)
    globe.light(ramp(spot, 0.2, 0.15) * (kind > 0.7), 0x80F0FF)


def volcano_hills(points: Floats) -> Floats:
    hills = _rolling(points, 0.16, 40)
    for peak in VOLCANOES:
        away = angle_from(points, peak)
        hills = (
            hills * ramp(away, 0.1, 0.5)
            + 1.7 * ramp(away, 0.56, 0.04)
            - 0.65 * ramp(away, 0.17, 0.04)
        )
    return hills


def volcano_paint(globe: Globe) -> None:
    globe.fill(0x40303C)
    bent = unit(globe.points + 0.012 * waves(globe.points, 20, 1)[..., None])
    _, edge, shade = cells(bent, 4.5, 41)
    _, crack, chip = cells(bent, 15, 42)
    globe.paint(ramp(edge, 0.03, 0.2) * (0.6 + 0.4 * shade), 0x80606C, lift=0.13)
    globe.paint(ramp(globe.level, 0.3, 1.3) * 0.8, 0xB06850)
    globe.height += 0.03 * ramp(crack, 0, 0.2)
    globe.shade((chip - 0.5) * 0.16)
    _shade_hollows(globe)
    crater = np.min([angle_from(bent, peak) for peak in VOLCANOES], axis=0)
    width = 0.03 + 0.03 * waves(globe.points, 4, 43)
    globe.light(np.maximum(ramp(edge - width, 0.015, -0.01), ramp(crater, 0.125, 0.11)), 0xFF6410)
    globe.light(np.maximum(ramp(edge - width, -0.025, -0.06), ramp(crater, 0.09, 0.03)), 0x206C20)


def ice_hills(points: Floats) -> Floats:
    return np.maximum(_rolling(points, 0.3, 50), -0.1)


def ice_paint(globe: Globe) -> None:
    globe.fill(0x50B0EC)
    _, edge, shade = cells(globe.points, 7, 51)
    globe.paint(shade * 0.7, 0x98E4FC)
    globe.paint(ramp(edge, 0.045, 0.01), 0xE8FCFF, lift=-0.02)
    snow = ramp(globe.level, -0.095, -0.06)
    drift = waves(globe.points, 20, 52) + 0.25 * waves(globe.points, 60, 53)
    globe.height *= 1 - snow
    globe.paint(snow, 0xC4D8F4, lift=0.07)
    globe.paint(snow * ramp(drift + globe.level * 4, -1.5, 1.5), 0xECF4FC, lift=0.07)
    _shade_hollows(globe)


def dunes_hills(points: Floats) -> Floats:
    hills = _rolling(points, 0.25, 60)
    return np.asarray(hills * 0.6 + 0.45 * ramp(hills, 0.15, 0.36))


def dunes_paint(globe: Globe) -> None:
    globe.fill(0xF0A050)
    globe.paint(
        ramp(np.sin(globe.points[..., 1] * 9 + 0.6 * waves(globe.points, 4, 61)), -0.6, 0.6),
        0xFCD080,
    )
    ripple = np.sin(globe.points[..., 1] * 70 + 2.6 * waves(globe.points, 9, 62))
    mesa = ramp(globe.level, 0.13, 0.17)
    globe.height += (1 - mesa) * ripple * 0.022
    globe.paint(mesa, 0xD05C3C)
    globe.paint(mesa * ramp(np.sin(globe.level * 34), -0.3, 0.3), 0xF08C58, lift=0.04)
    _shade_hollows(globe)


def pluto_hills(points: Floats) -> Floats:
    return _rolling(points, 0.2, 70)


def _heart(points: Floats) -> Floats:
    """Negative inside a heart about the site."""
    across = np.abs(points[..., 0]) / 0.56
    along = points @ np.cross((1, 0, 0), SITE) / 0.56 + 0.3
    return np.asarray(
        np.where(points @ SITE > 0, np.hypot(across, along * 1.15 - 0.75 * np.sqrt(across)) - 1, 1)
    )


def pluto_paint(globe: Globe) -> None:
    globe.fill(0x9C6C78)
    globe.paint(
        ramp(waves(globe.points, 5, 71) + 0.4 * waves(globe.points, 16, 72), -0.8, 0.8), 0xD8AC94
    )
    globe.height += 0.008 * waves(globe.points, 50, 73)
    for frequency, depth in ((3.6, 0.2), (9, 0.08)):
        distance, _, size = cells(globe.points, frequency, 74)
        out = distance / (0.25 + 0.2 * size)
        globe.paint(ramp(out, 0.95, 0.5) * 0.6, 0x745068, lift=-depth)
        globe.paint(ramp(np.abs(out - 1), 0.25, 0) * 0.5, 0xECCCB4, lift=depth * 0.6)
    heart = ramp(_heart(globe.points), 0.02, -0.02)
    _, edge, _ = cells(globe.points, 8, 75)
    globe.height *= 1 - heart
    globe.paint(heart, 0xF47C9C, lift=0.05)
    globe.paint(heart * ramp(edge, 0.0, 0.12), 0xFFA8B8, lift=0.02)
    _shade_hollows(globe)
