"""Cards and lorebooks as other apps write them, made without the code under test."""

import json
import zlib
from base64 import b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image


def card(version=2, **data):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": {"name": "Odile", **data}}


def encoded(document):
    return json.dumps(document).encode()


def picture(size=(8, 12), colour="teal", form="PNG"):
    buffer = BytesIO()
    Image.new("RGB", size, colour).save(buffer, form)
    return buffer.getvalue()


def chunk(kind, body):
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def text_chunk(document, keyword=b"chara"):
    return chunk(b"tEXt", keyword + b"\0" + b64encode(encoded(document)))


def png(*chunks, size=(8, 12)):
    """With the chunks after the image data."""
    plain = picture(size)
    return plain[:-12] + b"".join(chunks) + plain[-12:]


def zipped(files, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()
