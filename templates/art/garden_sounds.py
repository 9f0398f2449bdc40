"""The sounds of the starting game."""

from pathlib import Path

from mesh import Floats
from synth import after, bell, burst, decay, mix, save, sine, thump

SOUNDS = Path(__file__).resolve().parent.parent / "common" / "content" / "sounds"


def tune(step: float, *hertz: float) -> Floats:
    bells = [bell(0.6, note, (1, 2, 3)) for note in hertz]
    return mix(*(after(step * index, sound) for index, sound in enumerate(bells)))


SOUNDS.mkdir(exist_ok=True)
save(SOUNDS / "shot.ogg", sine(0.12, 1500, 500) * decay(0.12))
save(SOUNDS / "pop.ogg", mix(sine(0.14, 180, 700) * decay(0.14), burst(0.06, 400, 2500) * 0.4))
squawk = sine(0.25, 1300, 1700, 800) * decay(0.25) * 0.5
save(SOUNDS / "hurt.ogg", mix(thump(0.25, 300, 70), squawk))
save(SOUNDS / "egg.ogg", tune(0.07, 784, 1175))
save(SOUNDS / "won.ogg", tune(0.12, 523, 659, 784, 1047, 1319))
save(SOUNDS / "lost.ogg", tune(0.22, 392, 330, 262, 196))
