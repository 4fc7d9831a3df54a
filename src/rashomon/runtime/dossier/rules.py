"""Lists everything of which one can ask "why not?"."""

from rashomon.core.wording import Wording
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.dossier.records import NamedRule


def named_rules(rules: Rulebook, words: Wording) -> list[NamedRule]:
    """Devices and endings have no names but their ids."""

    def plain(id_: str) -> str:
        return id_.replace("_", " ")

    def name(id_: str) -> str:
        return words.names.get(id_) or plain(id_)

    return [
        *(NamedRule("verb", id_, name(id_), verb.spec.about.one(words.lang)) for id_, verb in rules.verbs.items()),
        *(NamedRule("device", id_, plain(id_), "") for id_ in rules.devices),
        *(NamedRule("phase", id_, name(id_), phase.spec.about.one(words.lang)) for id_, phase in rules.phases.items()),
        *(NamedRule("ending", id_, plain(id_), "") for id_ in rules.endings),
    ]
