"""Asks models: each request is paid for once, recorded, and retried or paused as its failure deserves."""

import math
import threading
from collections.abc import Callable
from dataclasses import replace

from rashomon.llm.connection import Connection
from rashomon.llm.failures import Failure, not_a_completion
from rashomon.llm.gate import Gate, Turn
from rashomon.llm.ledger import Call, Ledger, MemoryLedger, Reply, Request
from rashomon.llm.options import PURPOSES, ModelOptions, check_values
from rashomon.llm.prices import find_tariff
from rashomon.llm.protocol import Completion, Dialect, most_prompt_tokens, read_completion
from rashomon.llm.routes import Route, find_routes
from rashomon.llm.streaming import STOPPED, Draft, Listener


class Model:
    """One model on one server, with what has been learned of the requests that it accepts."""

    def __init__(self, route: Route, options: ModelOptions) -> None:
        self.name = route.model
        self.tariff = find_tariff(route, options)
        self.connection = Connection(route, options.timeout)
        self._route = route
        self._options = options
        self._dialect = Dialect.of(route)
        self._learning = threading.Lock()

    def worst_cost(self, request: Request) -> float:
        return self.tariff.ceiling(most_prompt_tokens(request), self._options.max_tokens) if self.tariff else 0

    def cost(self, used: Completion | Call) -> float | None:
        if self.tariff is None:
            return None
        return self.tariff.cost(used.prompt_tokens, used.completion_tokens, used.cached_tokens)

    def ask(self, request: Request, listener: Listener | None) -> Completion | Failure | None:
        """One attempt. None if the server rejected the form of the request and there is another form to try."""
        dialect, streaming = self._dialect, listener is not None
        body = dialect.body(request, self.name, self._options, streaming)
        if listener is None:
            outcome = self.connection.post(body)
        else:
            outcome = self.connection.stream(body, Draft(self._route, self._options.max_tokens), listener)
        if isinstance(outcome, str):
            completion = read_completion(outcome, request, self._route, self._options.max_tokens)
            return completion or not_a_completion(self._route, outcome)
        if outcome.complaint is None or (simpler := dialect.after(outcome.complaint, request, streaming)) is None:
            return outcome
        with self._learning:
            if self._dialect is dialect:  # calls that were rejected together step down once
                self._dialect = simpler
        return None


class Client:
    """Safe to share between threads. Once it has paused it sends nothing more; a resumed run makes a new one."""

    def __init__(self, options: ModelOptions, ledger: Ledger | None = None, *, retries: bool = True) -> None:
        self._retries = retries
        self.ledger: Ledger = MemoryLedger() if ledger is None else ledger
        self._models = models_for(options)
        spent = 0 if options.budget is None else self._spent()
        self._gate = Gate(options.concurrency, options.budget, spent, options.rpm, options.shared)

    def complete(self, request: Request, listen: Callable[[str], bool] | None = None) -> Reply:
        """The ledger's reply to this request, or else the model's. Raises Pause.

        `listen` is called on this thread with the content so far, as it grows and five times a second while it does
        not. A retry starts again from "". If it returns False, the reply is what it heard, and its finish `stopped`.
        """
        listener = None if listen is None else Listener(listen)
        if (reply := self.ledger.stored_reply(request.key)) is None:
            try:
                reply = self._ask(self._models[request.purpose], request, listener)
            finally:
                self._hang_up()
        if listener:
            listener.tell(reply.text)
            if listener.error:
                raise listener.error
        return reply

    def close(self) -> None:
        """Make waiting callers pause. Returns at once; calls already sent finish in their own threads."""
        self._gate.pause("The run was stopped.", "Resume it to go on.")
        self._hang_up()

    def _ask(self, model: Model, request: Request, listener: Listener | None) -> Reply:
        worst_cost = model.worst_cost(request)
        recorded, tries = False, 0
        while True:
            if listener:
                listener.tell("")
                if listener.stopped:  # between attempts, so there is no call to record
                    return Reply("", STOPPED)
            with self._gate.turn(worst_cost, listener.patience if listener else math.inf) as turn:
                if turn is None:
                    continue
                if not recorded:
                    self.ledger.record_request(request)
                    recorded = True
                outcome = model.ask(request, listener)
                self._record(model, request, turn, outcome)
                if isinstance(outcome, Completion):
                    turn.answered = True
                    return outcome.reply
                if outcome is not None:
                    tries += 1
                    self._gate.failed(turn, outcome if self._retries else replace(outcome, waits=()), tries)

    def _record(self, model: Model, request: Request, turn: Turn, outcome: Completion | Failure | None) -> None:
        who = (request.purpose, request.character, model.name)
        if isinstance(outcome, Completion):
            tokens = (outcome.prompt_tokens, outcome.completion_tokens, outcome.cached_tokens)
            cost = model.cost(outcome)
            turn.cost = cost or 0
            self.ledger.record_call(request.key, Call(*who, *tokens, cost), outcome.reply)
        elif outcome is None or outcome.reached:
            turn.cost = turn.reserved if outcome and outcome.maybe_billed else 0.0
            self.ledger.record_call(request.key, Call(*who, 0, 0, 0, turn.cost, answered=False), None)

    def _spent(self) -> float:
        """Earlier calls that had no price count at their model's present one, if it is still in use."""
        models = {model.name: model for model in self._models.values()}
        costs = (
            models[call.model].cost(call) if call.cost is None and call.model in models else call.cost
            for call in self.ledger.calls()
        )
        return sum(cost or 0 for cost in costs)

    def _hang_up(self) -> None:
        if self._gate.drained:
            for model in self._models.values():
                model.connection.close()


def check_options(options: ModelOptions, *, needs_keys: bool = True) -> None:
    """Raise the SetupError that a Client would."""
    models_for(options, needs_keys=needs_keys)


def models_for(options: ModelOptions, *, needs_keys: bool = True) -> dict[str, Model]:
    """The model for each purpose. Purposes with the same route share one, and so share what it learns."""
    check_values(options)
    routes = find_routes(options, needs_keys=needs_keys)
    models: dict[str, Model] = {}
    for purpose in PURPOSES:
        shared = (model for other, model in models.items() if routes[other] == routes[purpose])
        models[purpose] = next(shared, None) or Model(routes[purpose], options)
    return models
