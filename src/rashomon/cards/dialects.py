"""Tells a card from a lorebook by what the JSON holds, and reads each app's names for their fields."""

from typing import Any

from rashomon.cards.limits import MOST_ENTRIES, MOST_NAME_LENGTH, Foreign, Unreadable, too_much
from rashomon.cards.records import Card, Entry, Json, Lorebook
from rashomon.cards.values import Fields, amount, flag, line, number, table, text, texts, words

_NAME = ("name", "char_name")
_TEXTS = {
    "description": ("char_persona", "persona", "context"),
    "personality": (),
    "scenario": ("world_scenario",),
    "first_mes": ("char_greeting", "greeting", "first_message"),
    "mes_example": ("example_dialogue", "example_dialogs", "sample_chat"),
    "system_prompt": (),
    "post_history_instructions": (),
    "creator_notes": ("creatorcomment",),
    "creator": (),
    "character_version": (),
}
_FIRST_SIX = ("name", "description", "personality", "scenario", "first_mes", "mes_example")
_ONLY_IN_CARDS = ("personality", "char_name", "first_mes", *_TEXTS["first_mes"], "mes_example", "character_book")
_KEYS = ("keys", "key", "keywords")
_CONTENT = ("content", "entry", "text")
_OPTIONS = (
    *("selectiveLogic", "scan_depth", "match_whole_words", "probability", "useProbability", "sticky", "delay"),
    *("exclude_recursion", "prevent_recursion", "delay_until_recursion", "group", "group_override", "group_weight"),
)
"""A world-info file has these on the entry, and a card has them among the entry's extensions."""


def understood(document: Any, title: str) -> Card | Lorebook:
    """`title` names what has no name of its own."""
    if _are_entries(document):
        return _lorebook({"entries": document}, title)
    if isinstance(document, dict):
        envelope = dict(document)
        spec, inner = str(envelope.pop("spec", "")).lower(), envelope.pop("data", None)
        envelope.pop("spec_version", None)
        if isinstance(inner, dict) and (spec.startswith("chara_card") or _is_card(inner)):
            return _nested_card(inner, envelope, title, 3 if spec.endswith("3") else 2)
        if isinstance(inner, dict) and _is_book(inner):
            return _lorebook(envelope | inner, title)
        if _are_entries(inner):
            return _lorebook(envelope | {"entries": inner}, title)
        if _is_card(envelope):
            return _card(envelope if inner is None else envelope | {"data": inner}, {}, title, 1)
        if _is_book(document):
            return _lorebook(document, title)
        if spec.startswith("chara_card"):
            raise Unreadable("It is marked as a card, but has no 'data' object. Export it again.")
    raise Foreign(
        "Its JSON is neither a character card, which has 'name' and 'first_mes', "
        "nor a lorebook, whose 'entries' have 'keys' and 'content'. Choose one of those."
    )


def _is_card(source: Json) -> bool:
    """Much else has a name and a description, so those two count only when they stand alone."""
    fields = Fields(source)
    return fields.has(*_NAME) and (fields.has(*_ONLY_IN_CARDS) or {"description"} <= set(source) <= set(_FIRST_SIX))


def _is_book(source: Json) -> bool:
    entries = Fields(source).take(_listed, "entries")
    return entries == [] or _are_entries(entries)


def _listed(entries: Any) -> Any:
    """World info keeps its entries under their numbers, which give the order."""
    if not isinstance(entries, dict):
        return entries
    return [entries[key] for key in sorted(entries, key=lambda key: number(key) or 0)]


def _are_entries(value: Any) -> bool:
    candidates = (Fields(part) for part in value[:100] if isinstance(part, dict)) if isinstance(value, list) else ()
    return any(fields.has(*_CONTENT) and fields.has(*_KEYS, "constant") for fields in candidates)


def _nested_card(inner: Json, envelope: Json, title: str, version: int) -> Card:
    """Apps repeat the first six fields beside `data` for older readers. They count only where `data` lacks them."""
    for key in (*_FIRST_SIX, "character_book"):
        if inner.get(key) is None and key in envelope:
            inner = inner | {key: envelope.pop(key)}
    repeated = {key for key in _FIRST_SIX if line(envelope.get(key)) in (None, line(inner.get(key)))}
    return _card(inner, {key: value for key, value in envelope.items() if key not in repeated}, title, version)


def _card(source: Json, envelope: Json, title: str, version: int) -> Card:
    fields = Fields(source)
    name, nickname = fields.take(line, *_NAME) or title, fields.take(line, "nickname") or ""
    if max(len(name), len(nickname)) > MOST_NAME_LENGTH:
        raise too_much("The character's name", MOST_NAME_LENGTH, "characters")
    written: Json = {key: fields.take(text, key, *older) or "" for key, older in _TEXTS.items()}
    book = fields.take(lambda value: value or None, "character_book")
    return Card(
        name=name,
        nickname=nickname,
        **written,
        alternate_greetings=fields.take(texts, "alternate_greetings") or (),
        group_only_greetings=fields.take(texts, "group_only_greetings") or (),
        tags=fields.take(words, "tags") or (),
        extensions=fields.take(table, "extensions") or {},
        lorebook=_lorebook(book if isinstance(book, dict) else {"entries": book}, ""),
        other=fields.rest,
        envelope=envelope,
        version=version,
    )


def _lorebook(source: Json, title: str) -> Lorebook:
    fields = Fields({key: value for key, value in source.items() if key != "spec"})
    entries = fields.take(_listed, "entries") or []
    if not isinstance(entries, list):
        raise Unreadable("Its lorebook is not a list of entries. Mend it, or export it again.")
    if len(entries) > MOST_ENTRIES:
        raise too_much("Its lorebook", MOST_ENTRIES, "entries")
    return Lorebook(
        name=fields.take(line, "name") or ("" if fields.has("name") else title),
        entries=tuple(_entry(entry, place) for place, entry in enumerate(entries, 1) if entry is not None),
        description=fields.take(text, "description") or "",
        scan_depth=fields.take(amount, "scan_depth"),
        token_budget=fields.take(amount, "token_budget"),
        recursive_scanning=bool(fields.take(flag, "recursive_scanning")),
        extensions=fields.take(table, "extensions") or {},
        other=fields.rest,
    )


def _entry(source: Any, place: int) -> Entry:
    if not isinstance(source, dict):
        raise Unreadable(f"Lore entry {place} is not an object with 'keys' and 'content'. Mend it or remove it.")
    fields = Fields(source)
    options = {option: value for option in _OPTIONS for value in fields.take_all(option)}
    enabled, disabled = fields.take(flag, "enabled"), any(map(flag, fields.take_all("disable", "disabled")))
    order = fields.take(number, "insertion_order", "order", "insertorder", "weight")
    return Entry(
        name=fields.take(line, "name", "comment", "display_name", "title") or "",
        keys=fields.take(words, *_KEYS) or (),
        content=fields.take(text, *_CONTENT) or "",
        enabled=enabled is not False and not disabled,
        constant=bool(fields.take(flag, "constant", "always_active", "force_activation")),
        selective=bool(fields.take(flag, "selective")),
        secondary_keys=fields.take(words, "secondary_keys", "keysecondary", "secondkey") or (),
        insertion_order=Entry.insertion_order if order is None else order,
        priority=fields.take(number, "priority"),
        case_sensitive=bool(fields.take(flag, "case_sensitive")),
        use_regex=bool(fields.take(flag, "use_regex")),
        extensions=(fields.take(table, "extensions") or {}) | options,
        other=fields.rest,
    )
