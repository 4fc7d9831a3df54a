"""The two ends of the line on which a worker asks the batch for turns, over a pipe or through a scheduler."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from itertools import count
from typing import Any

from rashomon.lab.batch.purse import Purse
from rashomon.llm import Pause

type Message = Sequence[Any]
"""Plain values only. A question is its number, name and arguments; an answer its number, value and any pause."""
_ABANDONED = "The batch no longer wants this run.", "Give the same command again to go on."


class Line:
    """The worker's end, which is its runs' `Allowance`."""

    def __init__(self, send: Callable[[Message], None], is_abandoned: Callable[[], bool] = lambda: False) -> None:
        self._send, self._is_abandoned, self._numbers = send, is_abandoned, count()
        self._awaited: dict[int, Future[Message]] = {}

    def take(self, worst_cost: float) -> int:
        return int(self.ask("take", worst_cost))

    def settle(self, ticket: int, cost: float, answered: bool, back_off: float) -> None:
        self._send((None, "settle", ticket, cost, answered, back_off))

    def ask(self, name: str, *arguments: object) -> Any:
        number = next(self._numbers)
        answer = self._awaited[number] = Future()
        self._send((number, name, *arguments))
        while not wait([answer], 1).done:
            if self._is_abandoned():
                raise Pause(*_ABANDONED)
        _, value, pause = answer.result()
        if pause:
            raise Pause(*pause)
        return value

    def hear(self, answer: Message) -> None:
        self._awaited.pop(answer[0]).set_result(answer)


class Desk:
    """The batch's end, for one attempt at one run. `services` answer questions other than those for the purse."""

    def __init__(self, purse: Purse, send: Callable[[Message], None], **services: Callable[..., object]) -> None:
        self._purse, self._send, self._services = purse, send, services
        self._held: set[int] = set()
        self._is_open, self._lock = True, threading.Lock()

    def hear(self, question: Message) -> None:
        number, name, *arguments = question
        if name == "take":
            threading.Thread(target=self._take, args=(number, *arguments), daemon=True).start()
        elif name == "settle":
            with self._lock:
                if arguments[0] in self._held:
                    self._held.remove(arguments[0])
                    self._purse.settle(*arguments)
        else:
            self._send((number, self._services[name](*arguments), None))

    def close(self) -> None:
        with self._lock:
            self._is_open = False
            while self._held:
                self._purse.forfeit(self._held.pop())

    def _take(self, number: int, worst_cost: float) -> None:
        try:
            ticket = self._purse.take(worst_cost)
        except Pause as pause:
            self._send((number, None, (pause.cause, pause.cure)))
            return
        with self._lock:
            if not self._is_open:
                self._purse.settle(ticket, 0, False, 0)
                return
            self._held.add(ticket)
        self._send((number, ticket, None))
