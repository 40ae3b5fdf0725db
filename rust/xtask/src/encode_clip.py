"""Joins a folder of PNG files into a looping WebP. Arguments: frames a second, folder, clip."""

import sys
from pathlib import Path

from PIL import Image

LARGEST = (800, 450)
MOST_BYTES = 4_000_000
QUALITIES = (45, 35, 25)

rate, folder, clip = sys.argv[1:]
frames = [Image.open(path).convert("RGB") for path in sorted(Path(folder).glob("*.png"))]
for frame in frames:
    frame.thumbnail(LARGEST, Image.Resampling.LANCZOS)
for quality in QUALITIES:
    frames[0].save(clip, append_images=frames[1:], duration=1000 / int(rate), loop=0, quality=quality)
    if Path(clip).stat().st_size <= MOST_BYTES:
        break
