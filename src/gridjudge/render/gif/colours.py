"""One palette for all frames. With a palette for each, flat areas would flicker."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from PIL import Image

# One entry stays free: Pillow uses it for the pixels that a frame leaves unchanged.
_COLOURS, _EXACT_COLOURS = 255, 130


def paletted(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """The commonest colours are kept exactly; the other entries cover the smoothed edges."""
    counts: Counter[object] = Counter()
    for frame in frames:
        used = frame.getcolors(frame.width * frame.height) or ()
        counts.update({colour: count for count, colour in used})
    colours = np.array([colour for colour, _ in counts.most_common()], dtype=np.uint8)
    edges = Image.fromarray(colours[None]).quantize(_COLOURS - _EXACT_COLOURS).getpalette() or []
    palette = np.concatenate([colours[:_EXACT_COLOURS], np.reshape(edges, (-1, 3))])[:_COLOURS]
    # Of the squared distance to an entry, this is the part that differs between entries.
    distances = (palette**2).sum(axis=1) - 2 * colours.astype(np.int64) @ palette.T
    nearest = np.zeros((256, 256, 256), dtype=np.uint8)
    nearest[tuple(colours.T)] = distances.argmin(axis=1)

    results = []
    for pixels in map(np.asarray, frames):
        results.append(Image.fromarray(nearest[pixels[..., 0], pixels[..., 1], pixels[..., 2]]))
        results[-1].putpalette(palette.ravel().tolist())
    return results
