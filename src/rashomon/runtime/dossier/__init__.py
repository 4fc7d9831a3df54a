"""One character at one moment, in the typed parts that an inspector shows."""

from rashomon.runtime.dossier.dossier import Dossier

__all__ = ["Dossier"]
