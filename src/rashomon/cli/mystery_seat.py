"""The player of a mystery, in the terminal: suggestions by number, free words, the clue board and the archive."""

from rashomon import Proposal, View
from rashomon.cli.seat import Seats
from rashomon.core.clock import show_time
from rashomon.core.view import WAIT
from rashomon.minds.intending import spoken_part
from rashomon.mystery import playing, sheet_of
from rashomon.mystery.records import Sheet, Suggestion


class MysterySeat(Seats):
    _until: playing.Until | None = None

    def _ask(self, view: View) -> Proposal:
        screen, words, sheet = self._screen, self._words, sheet_of(self._run)
        if self._until and self._until.is_ahead(sheet):
            return Proposal(WAIT)
        points = "" if sheet.points is None else words.phrase("points_left", points=sheet.points)
        status = [words.phrase("loop_is", number=sheet.loop), show_time(sheet.clock), points, sheet.place.name]
        screen.print(f"\n{' · '.join(filter(None, status))}", "bold green")
        offered, said = self._offer(sheet.suggestions), ""
        while True:
            typed = screen.read(list(offered))
            if chosen := offered.get(typed):
                return Proposal(chosen.verb, tuple(chosen.targets), said)
            if not typed or self._show(typed.lower(), sheet):
                continue
            options, is_clear, self._until = playing.understood(self._run, typed)
            if is_clear:
                return options[0].accept(spoken_part(typed))
            screen.print(words.phrase("unclear" if options else "not_understood"), "yellow")
            guesses = [s for o in options for s in sheet.suggestions if (s.verb, tuple(s.targets)) == o[:2]]
            offered, said = self._offer(guesses or sheet.suggestions), spoken_part(typed) if guesses else ""

    def _offer(self, suggestions: list[Suggestion]) -> dict[str, Suggestion]:
        self._screen.menu(f"{s.label}{' ●' * s.costs}{' ✦' * (s.is_new and s.costs > 0)}" for s in suggestions)
        return {suggestion.label: suggestion for suggestion in suggestions}

    def _show(self, page: str, sheet: Sheet) -> bool:
        """False if there is no such page."""
        screen, words = self._screen, self._words
        if page in ("look", "look around", "环顾", "看看四周"):
            screen.section("around_you", (f"{s.name} — {s.about}" for s in (sheet.place, *sheet.people, *sheet.things)))
            screen.section("holding", (f"{item.name} — {item.about}" for item in sheet.holding))
        elif page in ("clues", "线索"):
            screen.section("known", (f"{clue.name} — {clue.text}" for clue in sheet.clues))
            hunches = (f"{h.text} {'✗' if h.is_overturned else f'{h.confidence:.0%}'}" for h in sheet.hunches)
            screen.section("believed", hunches)
            screen.section("trusted", (f"{r.name} {r.trust:.0%} {words.join(r.unlocked)}" for r in sheet.rapport))
        elif page in ("archive", "档案"):
            screen.section("profile", sheet.profile.values())
            screen.section("archive", (row["text"] for row in self._run.inspect(sheet.me).archive))
        else:
            return False
        return True

    def _how_to_play(self) -> str:
        return self._words.phrase("how_to_investigate")
