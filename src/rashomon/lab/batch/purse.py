"""A batch's one budget and one rate limit, kept by the process that started it."""

import math
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.llm import ModelOptions
from rashomon.llm.gate import Gate, Turn


class Purse:
    """A call is entered in the account at its worst cost before it is sent, so that a kill can lose none."""

    def __init__(self, options: ModelOptions, account: Path | None) -> None:
        self.spent = spent_in(account)
        self._account, self._tickets = account, count()
        self._gate = Gate(options.concurrency, options.budget, self.spent, options.rpm)
        self._turns: dict[int, Turn] = {}
        self._counting = threading.Lock()

    def take(self, worst_cost: float) -> int:
        turn = self._gate.admit(worst_cost)
        assert turn
        with self._counting:
            self._turns[ticket := next(self._tickets)] = turn
            self._enter(worst_cost)
        return ticket

    def settle(self, ticket: int, cost: float, answered: bool, back_off: float) -> None:
        with self._counting:
            turn = self._turns.pop(ticket)
            turn.cost, turn.answered, turn.back_off = cost, answered, back_off
            self.spent += cost
            self._enter(cost - turn.reserved)
        self._gate.release(turn)

    def forfeit(self, ticket: int) -> None:
        """Its worker is gone, and the server may have billed the call."""
        self.settle(ticket, self._turns[ticket].reserved, False, 0)

    def close(self) -> None:
        self._gate.pause("The batch was stopped.", "Give the same command again to go on.")

    def _enter(self, amount: float) -> None:
        if not (self._account and amount):
            return
        try:
            with self._account.open("a", encoding="utf-8") as account:
                account.write(f"{amount!r}\n")
        except OSError as error:
            # No call may go unrecorded. This one still ends in the usual way, and the next is refused.
            self._gate.pause(f"{self._account} cannot be written: {error.strerror}.", "Make room, then resume.")


def spent_in(account: Path | None) -> float:
    if not (account and account.exists()):
        return 0
    with suppress(ValueError, OSError):
        if math.isfinite(spent := math.fsum(map(float, account.read_text(encoding="utf-8-sig").split()))):
            return spent
    raise BadInput(f"{account} is damaged. Restore it, or write in it the dollars spent so far.")
