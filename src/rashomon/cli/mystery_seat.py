"""The player of a mystery, in the terminal: suggestions by number, free words, and the resets."""

from typing import get_args

from rashomon import Line, Proposal, View
from rashomon.cli.mystery_pages import PAGES
from rashomon.cli.seat import Seats
from rashomon.core.clock import show_time
from rashomon.core.loops import Reset
from rashomon.core.view import WAIT
from rashomon.minds.addressing import spoken_part
from rashomon.minds.mentions import folded, listed
from rashomon.mystery import sheet_of
from rashomon.mystery.beats import beats_in
from rashomon.mystery.records import Sheet, Suggestion
from rashomon.mystery.suggesting import suggestion
from rashomon.mystery.understanding import Clear, echo, understood

_LINE_TYPES = {"loop_end": "loop_ending", "ending": "ended"}


class _Resetting(Exception):
    """With the kind, in place of an act."""


class MysterySeat(Seats):
    _last: Clear | None = None
    """What the latest typed words came to. It may be a long wait, or have a further act to follow."""
    _loop = 0

    def take_turn(self) -> bool:
        try:
            return super().take_turn()
        except _Resetting as resetting:
            self._run.reset(*resetting.args)
            return True

    def catch_up(self) -> None:
        super().catch_up()
        if self._run.over:
            sheet = sheet_of(self._run)
            self._screen.print(f"\n{self._words.phrase('tally', loops=sheet.loop, clues=len(sheet.clues))}", "bold")

    def _introduce(self, view: View) -> None:
        if not self._briefed:
            self._briefed.add(view.me)
            self._screen.shows_totals = False
            self._screen.prose(self._words.phrase("how_to_investigate"), "dim")

    def _show_news(self, who: str) -> None:
        """In the second person, as on the page, unless a narrator tells it."""
        if self._narrators:
            super()._show_news(who)
            return
        words = self._words
        for beat in beats_in(self._run, self._unseen[who]):
            speaker = {"mine": words.phrase("the_player"), "said": words.name(beat.who)}.get(beat.kind)
            text = words.sentence(words.phrase("said_to_you", name=speaker, text=beat.text)) if speaker else beat.text
            self._screen.line(Line(_LINE_TYPES.get(beat.kind, beat.kind), beat.clock, text, private=False))
        self._unseen[who].clear()

    def _ask(self, view: View) -> Proposal:
        screen, words, sheet = self._screen, self._words, sheet_of(self._run)
        last, self._last, self._loop = self._last if sheet.loop == self._loop else None, None, sheet.loop
        if last and last.until and last.until.is_ahead(sheet):
            self._last = last
            return Proposal(WAIT)
        if last and last.rest:
            if isinstance(meant := understood(self._run, last.rest), Clear):
                return self._taken(meant)
            screen.prose(words.sentences(words.phrase("only_the_first"), meant.question), "yellow")
        points = "" if sheet.points is None else words.phrase("points_left", points=sheet.points)
        status = [words.phrase("loop_is", number=sheet.loop), show_time(sheet.clock), points, sheet.place.name]
        screen.print(f"\n{' · '.join(filter(None, status))}", "bold green")
        return self._chosen(sheet)

    def _chosen(self, sheet: Sheet) -> Proposal:
        screen, guesses, said = self._screen, list[Suggestion](), ""
        offered = self._offer(sheet.suggestions)
        while True:
            typed = screen.read(list(offered))
            if chosen := guesses[0] if len(guesses) == 1 and _is("yes", typed) else offered.get(typed):
                if guesses or not chosen.ends_story or self._is_sure("ends_story_sure"):
                    screen.print(f"→ {chosen.label}", "dim")
                    return Proposal(chosen.verb, tuple(chosen.targets), said)
            elif page := next((page for name, page in PAGES.items() if _is(name, typed)), None):
                page(screen, sheet)
            elif _is("reset", typed):
                self._offer_resets()
            elif typed:
                if isinstance(meant := understood(self._run, typed), Clear):
                    return self._taken(meant)
                screen.prose(meant.question, "yellow")
                guesses = [suggestion(self._run, offer) for offer in meant.options]
                offered, said = self._offer(guesses or sheet.suggestions), spoken_part(typed) if guesses else ""

    def _taken(self, meant: Clear) -> Proposal:
        self._last = meant
        self._screen.print(f"→ {echo(self._run, meant)}", "dim")
        return meant.offer.accept(spoken_part(meant.words))

    def _offer(self, suggestions: list[Suggestion]) -> dict[str, Suggestion]:
        self._screen.menu(f"{s.label}{' ●' * s.costs}{' ✦' * (s.is_new and s.costs > 0)}" for s in suggestions)
        return {each.label: each for each in suggestions}

    def _offer_resets(self) -> None:
        kinds = get_args(Reset.__value__)
        self._screen.menu(self._words.phrase(f"resets_{kind}") for kind in kinds)
        kind = self._screen.read(kinds, self._words.phrase("resets_which"))
        if kind == "soft" or (kind in kinds and self._is_sure("reset_sure" if kind == "developer" else "resets_sure")):
            raise _Resetting(kind)

    def _is_sure(self, question: str) -> bool:
        return _is("yes", self._screen.read([], self._words.phrase(question)))


def _is(command: str, typed: str) -> bool:
    return bool(listed(command).fullmatch(folded(typed).rstrip(".!。")))
