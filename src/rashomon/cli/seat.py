"""A person's seat in the terminal: shows what the character perceives, and asks what it does."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

from rashomon import Moment, Offer, Proposal, Run, View
from rashomon.cli.screen import Leaving, Screen, warn
from rashomon.minds.describing import belief, beliefs_at_hand, knowledge, plan_item
from rashomon.minds.menu import Menu

if TYPE_CHECKING:
    from rashomon import LiveNarrator, Passage

RECAP = 40
"""Percepts shown again on coming back to a game."""
RECAP_PASSAGES = 3


class Seats:
    """With several people at one keyboard, each is shown their own news when their turn comes."""

    def __init__(self, run: Run, screen: Screen, people: Sequence[str], narrators: ExitStack | None = None) -> None:
        """With `narrators`, which closes them, the news comes in passages."""
        self._run, self._screen, self._words = run, screen, screen.words
        self._unseen: dict[str, list[Moment]] = {who: list(run.log(who))[-RECAP:] for who in people}
        self._briefed: set[str] = set()
        self._numbers = {who: unseen[-1].event.seq if unseen else 0 for who, unseen in self._unseen.items()}
        self._passages: dict[str, list[Passage]] = {who: [] for who in people}
        self._narrators: dict[str, LiveNarrator] = {}
        if narrators is not None:
            from rashomon import LiveNarrator

            for who, passages in self._passages.items():
                self._narrators[who] = narrators.enter_context(LiveNarrator(run, passages.append, who, warn))
                passages += self._narrators[who].past[-RECAP_PASSAGES:]
        if len(people) == 1:
            self._introduce(run.view(people[0]))
            self._keep_up(people[0])
        if people:
            run.subscribers.append(self._perceive)

    def take_turn(self) -> bool:
        """False if the person leaves."""
        view = self._run.waiting
        assert view is not None
        self._introduce(view)
        self._show_news(view.me)
        self._screen.phase_heading()
        try:
            self._run.answer(self._ask(view))
        except Leaving:
            return False
        return True

    def catch_up(self) -> None:
        for who in self._unseen if len(self._unseen) == 1 or self._run.over else ():
            self._show_news(who)

    def _perceive(self, moment: Moment) -> None:
        for who, unseen in self._unseen.items():
            if share := moment.as_perceived_by(who, self._numbers[who] + 1):
                self._numbers[who] += 1
                unseen.append(share)
            if len(self._unseen) == 1 and moment.ends_step:
                self._keep_up(who)

    def _keep_up(self, who: str) -> None:
        if self._narrators:
            self._show_passages(who)
        else:
            self._show_news(who)

    def _show_passages(self, who: str) -> None:
        for passage in self._passages[who]:
            self._screen.passage(passage)
            self._unseen[who][:] = [moment for moment in self._unseen[who] if not _tells_in_full(passage, moment)]
        self._passages[who].clear()

    def _show_news(self, who: str) -> None:
        """A player needs what the narrator left out too, so that follows the passages, line by line."""
        if self._narrators:
            self._narrators[who].flush()
            self._show_passages(who)
        self._screen.story(self._unseen[who])
        self._unseen[who].clear()

    def _introduce(self, view: View) -> None:
        if view.me not in self._briefed:
            self._briefed.add(view.me)
            for part in filter(None, (view.brief.persona, view.brief.role, view.brief.goal)):
                self._screen.print(part, "bold")
            self._screen.print(self._how_to_play(), "dim")

    def _how_to_play(self) -> str:
        return self._words.phrase("how_to_choose")

    def _ask(self, view: View) -> Proposal:
        menu, words = Menu(view), self._words
        verbs, talk = menu.by_verb(), next((o for o in view.offers if o.speech and not o.targets), None)
        direct = len(menu.offers) <= 12
        choices = list(menu.offers if direct else verbs)
        self._screen.print(f"\n{words.phrase('your_turn', name=words.name(view.me))} {view.brief.phase}", "bold green")
        described = {(labels[0] if direct else verb): view.brief.verbs.get(verb) for verb, labels in verbs.items()}
        self._screen.menu(
            [f"{choice} — {described[choice]}" if described.get(choice) else choice for choice in choices]
        )
        if talk:
            self._screen.print(words.phrase("or_just_talk"), "dim")
        proposal = None
        while proposal is None:
            typed = self._screen.read(choices)
            if typed.lower() == "look":
                held = [
                    *(belief(view, s) for s in beliefs_at_hand(view)),
                    *(plan_item(view, i) for i in view.inner.plan),
                ]
                self._screen.print("\n".join([view.brief.role, view.brief.goal, *knowledge(view), *held]).strip())
            elif offer := menu.find(typed) or self._narrowed(menu, verbs.get(typed.lower())):
                line = self._screen.read([], words.phrase("your_words")) if offer.speech else ""
                proposal = self._confirmed(line, offer) if line else offer.accept()
            elif talk and typed.startswith(f"{talk.verb} "):
                proposal = self._confirmed(typed.removeprefix(talk.verb).strip(), talk)
            elif talk and typed and not self._is_a_slip(typed):
                proposal = self._confirmed(typed, None)
            elif typed:
                self._screen.print(words.phrase("not_a_choice"), "yellow")
        return proposal

    def _confirmed(self, line: str, offer: Offer | None) -> Proposal | None:
        """Shows what the words would assert or ask. None if the person takes them back."""
        reading = self._run.interpret(line, offer)
        for shown in reading.lines:
            self._screen.print(shown, "yellow")
        question = self._words.phrase("reading_guess" if reading.is_a_guess else "reading_confirm")
        sent = {"y": reading.proposal, "yes": reading.proposal, "t": reading.mere_talk, "n": None, "no": None}
        sent[""] = reading.mere_talk if reading.is_a_guess else reading.proposal
        while (choice := self._screen.read([], question).lower() if reading.lines else "") not in sent:
            continue
        return sent[choice]

    def _is_a_slip(self, typed: str) -> bool:
        """A mistyped or ill-timed command, such as `kill Ann` by day, must not be said aloud."""
        first, *rest = typed.lower().split()
        verbs = self._run.rules.verbs
        return typed.isdecimal() or (len(rest) <= 2 and first in {*verbs, *map(self._words.name, verbs)})

    def _narrowed(self, menu: Menu, labels: list[str] | None) -> Offer | None:
        if labels is None:
            return None
        self._screen.menu(labels)
        typed = self._screen.read(labels, self._words.phrase("which"))
        return menu.find(typed) or menu.find(f"{menu.offers[labels[0]].verb} {typed}")


def _tells_in_full(passage: Passage, moment: Moment) -> bool:
    """A model may leave anything out. Templates leave out the end of a long line, and whatever is in brackets."""
    if passage.by == "model" or moment.event.seq not in passage.events:
        return False
    has_asides = any(mark in line.text for line in moment.lines() for mark in "(（")
    return not has_asides and all(text.rstrip(".") in passage.text for text in moment.event.texts.values())
