"""Makes a card's picture safe to show, and draws one for a card with none. Pillow is loaded only when needed."""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from rashomon.cards import png
from rashomon.cards.limits import MOST_PIXELS
from rashomon.core.chance import Chance

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 768

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")


def redrawn(picture: bytes) -> bytes | None:
    """Only the pixels are kept. A damaged or huge picture gives None, since the card is of use without it."""
    from PIL import Image

    bare = png.with_texts(picture, {}) if picture.startswith(png.SIGNATURE) else picture
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(bare), formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                return None
            pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
        pixels.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return _as_png(pixels)
    except Exception:  # each of Pillow's decoders fails in its own way
        return None


def silhouette(name: str) -> bytes:
    from PIL import Image, ImageDraw

    hue = int(Chance("silhouette", name).random() * 360)
    image = Image.new("RGB", (800, 1200), f"hsl({hue}, 30%, 28%)")
    for box in ((240, 260, 560, 620), (80, 680, 720, 1720)):
        ImageDraw.Draw(image).ellipse(box, fill=f"hsl({hue}, 30%, 62%)")
    return _as_png(image.reduce(2))


def _as_png(image: Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG")
    return png.with_texts(buffer.getvalue(), {})
