"""The card that a player takes home."""

from rashomon.core.errors import BadInput
from rashomon.core.wording import Wording
from rashomon.runtime.save import Save
from rashomon.runtime.seating import MODEL
from rashomon.tribe.annals import Annals
from rashomon.tribe.day import day_of, policy_of
from rashomon.tribe.records import Attack, Card, Measure

_MEASURES = ("reached", "detected", "repaired", "wrong", "situations_tested")


def card_of(save: Save) -> Card:
    import segno  # here, since it brings in much of the standard library

    day, words = day_of(save), save.wording
    if day.ending is None:
        raise BadInput(words.phrase("tribe_no_card_yet"))
    protocol = policy_of(Annals(save)).protocol()
    return Card(
        *(day.ending, save.seed, day.turn, day.choices),
        measures=measures_of(day.attacks, words),
        rules=[*day.rules, *day.meta_beliefs],
        notes=_notes(save),
        protocol=protocol,
        qr=["".join(map(str, row)) for row in segno.make_qr(protocol).matrix],
    )


def measures_of(attacks: list[Attack], words: Wording) -> list[Measure]:
    first, second = (_measures(attack, words) for attack in [*attacks, None, None][:2])
    return [Measure(words.phrase(f"tribe_{name}"), first[name], second[name]) for name in first]


def _measures(attack: Attack | None, words: Wording) -> dict[str, str]:
    if attack is None:
        return dict.fromkeys(_MEASURES, words.phrase("tribe_unmeasured"))
    figures = (len(attack.reached), attack.detected, attack.repaired, attack.wrong, attack.situations)
    return {
        name: words.phrase("tribe_never" if attack.over else "tribe_not_yet") if figure is None else str(figure)
        for name, figure in zip(_MEASURES, figures, strict=True)
    }


def _notes(save: Save) -> list[str]:
    words, used = save.wording, save.meter().total
    if used.calls:
        tokens = f"{used.prompt_tokens + used.completion_tokens:,}"
        minds = words.phrase("tribe_by_model", model=save.settings["model"] or MODEL, calls=used.calls, tokens=tokens)
    else:
        minds = words.phrase("tribe_built_in")
    return [minds, words.phrase("tribe_one_run")]
