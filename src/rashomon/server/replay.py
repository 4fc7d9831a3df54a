"""Sets the replay's player and a run's recording into one HTML page that needs nothing else."""

import gzip
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from pydantic_core import to_json

from rashomon import BadInput, Registry
from rashomon.runtime.recording import Recorder
from rashomon.runtime.seating import MODEL
from rashomon.server.dossier import dossier_of
from rashomon.server.marks import marks_in, thinned

PLAYER = Path(__file__).parent / "static" / "replay"
PAGE = Path(__file__).with_suffix(".html")


def replay_page(path: Path, registry: Registry) -> bytes:
    script, style, licences = map(_built, ("replay.js", "replay.css", "licenses.md"))
    # In a script, these would end the element or keep it from ending. They can only stand in its strings.
    script = re.sub(r"<(?=/?script|!--)", r"\\x3C", script, flags=re.IGNORECASE)
    with Recorder.open(path, registry) as save:
        recording, setting = save.record(), save.setting()
        marks, minds = list(marks_in(recording.moments)), set(save.settings["minds"].values())
        data = {
            "setting": setting,
            "instants": recording.instants,
            "tracks": recording.tracks,
            "marks": thinned(marks),
            "checkpoints": save.checkpoints,
            "dossier": dossier_of(save, marks),
            "models": _models(save),
            "built_in": bool(minds - {MODEL, "person"}),
            "people": "person" in minds,
        }
    page = Template(PAGE.read_text(encoding="utf-8")).substitute(
        lang=escape(setting.lang),
        title=escape(setting.title),
        script=script,
        script_hash=_hash(script),
        style=style,
        style_hash=_hash(style),
        recording=b64encode(gzip.compress(to_json(data, inf_nan_mode="null"), 6, mtime=0)).decode(),
        licences=escape(licences),
    )
    return page.encode(errors="replace")


def _built(name: str) -> str:
    try:
        return (PLAYER / name).read_text(encoding="utf-8")
    except FileNotFoundError:
        raise BadInput("The replay's player has not been built. In a checkout, run: make pages") from None


def _hash(text: str) -> str:
    return b64encode(sha256(text.encode()).digest()).decode()


def _models(save: Recorder) -> list[str]:
    """A local one may be named by its file, whose folders are left out."""
    names = (re.split(r"[/\\]", name)[-1] or MODEL for name in save.models())
    return list(dict.fromkeys(names))
