"""Compiles expressions to closures, checking every name on the way."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from lark import Token, Tree

from rashomon.core.clock import parse_duration, parse_time_of_day
from rashomon.core.errors import suggest
from rashomon.core.events import Value
from rashomon.rules.language.builtins import FUNCTION_READS, FUNCTIONS, OPERATORS, Name
from rashomon.rules.language.scope import OverBudget, Scope, as_list, flat
from rashomon.rules.language.syntax import Node, parse, within
from rashomon.rules.problems import Problems, ScenarioError, Word, fault, where_of

type Closure = Callable[[Scope], Value]
MAX_DEFINITION_DEPTH = 8
_IDS = frozenset({str, type(None)})
_CONSTANTS = {"true": True, "false": False, "null": None}


@dataclass(frozen=True)
class Vocabulary:
    """What a scenario's expressions may name."""

    names: Mapping[str, Name]
    functions: Mapping[str, Callable[..., Value]]
    definitions: Mapping[str, tuple[tuple[str, ...], Value]]
    facts: frozenset[str]
    event_types: frozenset[str]
    traits: frozenset[str]
    """What `my` has."""
    compiled: dict[tuple[str, str], Expression] = field(default_factory=dict)
    signatures: dict[str, inspect.Signature] = field(default_factory=dict)


@dataclass(frozen=True)
class Context:
    """Where an expression stands: what it may name, and whose knowledge it reads."""

    vocabulary: Vocabulary
    problems: Problems
    locals: frozenset[str] = frozenset()
    reader: Literal["rule", "character", "metric"] = "rule"
    defining: tuple[str, ...] = ()

    def given(self, *names: str) -> Context:
        return replace(self, locals=self.locals | set(names))

    def compile(self, source: Value) -> Expression:
        compiler = _Compiler(source)
        try:
            closure = compiler.source(source, self)
        except ScenarioError as error:
            self.problems.take(error)
            closure = _constant(None)
        except RecursionError:
            self.problems.add(source, "With its definitions spelt out, this is nested too deeply. Flatten it.")
            closure = _constant(None)
        if not where_of(source):
            source = Word.at(source, self.problems.near)
        return Expression(source, self, closure, frozenset(compiler.reads))

    def condition(self, source: Value) -> Expression:
        return self.compile(True if source is None else source)

    def fact_path(self, source: Value) -> tuple[Expression, str]:
        """Splits `someone.fact` into whose it is and which."""
        tree = parse(source) if isinstance(source, str) else None
        if tree is None or tree.data != "fact":
            raise fault(source, f"Expected a fact here, such as 'world.{source}' or 'me.{source}'.")
        whose, fact = tree.children
        assert isinstance(whose, Tree)
        return Expression(source, self, _Compiler(source).node(whose, self), frozenset()), str(fact)


@dataclass(frozen=True)
class Expression:
    source: Value
    context: Context
    closure: Closure
    reads: frozenset[str]
    """The facts that its value can depend on; `now` stands for anything else that moves."""

    def __call__(self, scope: Scope) -> Value:
        scope.steps = 0
        try:
            return self.closure(scope)
        except OverBudget:
            reason = f"it takes over {scope.budget:,} steps, the limit. Loop over fewer things"
        except (TypeError, AttributeError) as error:
            reason = f"it mixes kinds of value ({error}). Check what each part holds"
        except LookupError as error:
            reason = f"{error}. Check who 'me' is here"
        except (ArithmeticError, ValueError, RecursionError) as error:
            reason = f"{error}. Keep it within bounds"
        raise fault(self.source, f"'{self.source}' cannot be worked out: {reason}.")

    def number(self, scope: Scope) -> float:
        value = self(scope) or 0
        if not isinstance(value, int | float):
            raise fault(self.source, f"'{self.source}' must give a number, and gave '{value}'.")
        return value


def _constant(value: Value) -> Closure:
    return lambda _: value


def _fact_of(scope: Scope, owner: Value, fact: str) -> Value:
    if type(owner) is str:
        return scope.facts.get(owner, fact)
    if type(owner) is list:
        scope.spend(len(owner))
        return flat((_fact_of(scope, each, fact) for each in owner), scope)
    return None if owner is None else owner.get(fact)


def _either(first: Closure, second: Closure) -> Closure:
    return lambda scope: first(scope) or second(scope)


def _both(first: Closure, second: Closure) -> Closure:
    return lambda scope: first(scope) and second(scope)


def _joined(join: Callable[[Closure, Closure], Closure], parts: list[Closure]) -> Closure:
    """By halves, so that a long chain stays shallow."""
    half = len(parts) // 2
    return join(_joined(join, parts[:half]), _joined(join, parts[half:])) if half else parts[0]


def _applied(function: Callable[..., Value], arguments: list[Closure]) -> Closure:
    """Most calls have one or two arguments, and gathering those in a list would cost more than the call."""
    match arguments:
        case [only]:
            return lambda scope: function(scope, only(scope))
        case [first, second]:
            return lambda scope: function(scope, first(scope), second(scope))
    return lambda scope: function(scope, *[argument(scope) for argument in arguments])


class _Compiler:
    """Each method from `_name` down compiles the grammar rule that it is named for."""

    def __init__(self, text: Value) -> None:
        self._text = text
        self.reads: set[str] = set()

    def source(self, source: Value, context: Context) -> Closure:
        if isinstance(source, dict):
            raise fault(source, "Expected an expression here. If it begins with '{' or holds ': ', put it in quotes.")
        if isinstance(source, list):
            parts = [self.source(part, context) for part in source]
            return lambda scope: flat((part(scope) for part in parts), scope)
        if not isinstance(source, str):
            return _constant(source)
        self._text = source
        return self.node(parse(source), context)

    def node(self, node: Node, context: Context) -> Closure:
        closure: Closure = getattr(self, f"_{node.data}")(context, *node.children)
        return closure

    def _report(self, context: Context, token: Token, message: str) -> Closure:
        context.problems.add(within(self._text, token), message)
        return _constant(None)

    def _name(self, context: Context, token: Token) -> Closure:
        name, vocabulary = str(token), context.vocabulary
        if name in context.locals:
            return lambda scope: scope.names.get(name)
        if name.lower() in _CONSTANTS:
            return _constant(_CONSTANTS[name.lower()])
        if name in vocabulary.definitions and not vocabulary.definitions[name][0]:
            return self._defined(context, token, [])
        if name == "memories" and context.reader != "character":
            return self._report(context, token, "Only a verb's 'if', 'where', 'appeal' and lines can read 'memories'.")
        if name in vocabulary.names:
            self.reads.update(vocabulary.names[name].reads)
            return vocabulary.names[name].value
        advice = suggest(name, [*context.locals, *vocabulary.names, *vocabulary.definitions])
        if name in vocabulary.facts and not advice.startswith("Did"):
            advice = f"Say whose it is, as in 'world.{name}' or 'me.{name}'."
        elif not advice.startswith("Did"):
            advice = f'Declare it, or for a plain word write "{name}" in quotes of its own.'
        return self._report(context, token, f"'{name}' means nothing here. {advice}")

    def _number(self, context: Context, token: Token) -> Closure:
        return _constant(float(token) if "." in token else int(token))

    def _duration(self, context: Context, token: Token) -> Closure:
        return self._seconds(context, token, parse_duration)

    def _time(self, context: Context, token: Token) -> Closure:
        return self._seconds(context, token, parse_time_of_day)

    def _seconds(self, context: Context, token: Token, milliseconds: Callable[[str], int]) -> Closure:
        try:
            return _constant(milliseconds(str(token)) / 1000)
        except ValueError as error:
            return self._report(context, token, str(error))

    def _string(self, context: Context, token: Token) -> Closure:
        return _constant(str(token[1:-1]))

    def _fact(self, context: Context, whose: Node, token: Token) -> Closure:
        owner, fact = self.node(whose, context), str(token)
        traits = context.vocabulary.traits
        known = traits if whose.data == "name" and whose.children == ["my"] else context.vocabulary.facts
        if fact not in known:
            advice = f"For a character's own, write 'my.{fact}'." if fact in traits else suggest(fact, known)
            return self._report(context, token, f"There is no fact '{fact}'. {advice}")
        self.reads.add(fact)
        local = str(whose.children[0]) if whose.data == "name" and whose.children[0] in context.locals else None

        def read(scope: Scope) -> Value:
            whose = scope.names.get(local) if local else owner(scope)
            return scope.facts.get(whose, fact) if type(whose) is str else _fact_of(scope, whose, fact)

        return read

    def _listing(self, context: Context, *nodes: Node | None) -> Closure:
        parts = [self._argument(node, context) for node in nodes if node]
        return lambda scope: flat((part(scope) for part in parts), scope)

    def _binary(self, context: Context, left: Node, sign: Token, right: Node) -> Closure:
        first, second, apply = self.node(left, context), self.node(right, context), OPERATORS[sign]
        if sign == "==":
            return lambda scope: first(scope) == second(scope)
        if sign == "!=":
            return lambda scope: first(scope) != second(scope)
        return lambda scope: apply(scope, first(scope), second(scope))

    def _minus(self, context: Context, sign: Token, node: Node) -> Closure:
        number = self.node(node, context)
        return lambda scope: -(number(scope) or 0)

    def _within(self, context: Context, left: Node, right: Node) -> Closure:
        part, whole = self.node(left, context), self.node(right, context)

        def holds(scope: Scope) -> bool:
            values = as_list(whole(scope))
            if len(values) >= 16:
                scope.spend(len(values) // 16)
            return part(scope) in values

        return holds

    def _without(self, context: Context, left: Node, right: Node) -> Closure:
        holds = self._within(context, left, right)
        return lambda scope: not holds(scope)

    def _negative(self, context: Context, node: Node) -> Closure:
        holds = self.node(node, context)
        return lambda scope: not holds(scope)

    def _any_of(self, context: Context, *nodes: Node) -> Closure:
        return _joined(_either, [self.node(node, context) for node in nodes])

    def _all_of(self, context: Context, *nodes: Node) -> Closure:
        return _joined(_both, [self.node(node, context) for node in nodes])

    def _conditional(self, context: Context, *nodes: Node) -> Closure:
        then, condition, otherwise = (self.node(node, context) for node in nodes)
        return lambda scope: then(scope) if condition(scope) else otherwise(scope)

    def _mapping(self, context: Context, value: Node, name: Token, among: Node, where: Node | None) -> Closure:
        pairs = self._loop(context, value, name, among, where)
        return lambda scope: flat(pairs(scope)[1], scope)

    def _filter(self, context: Context, head: Node, where: Node | None) -> Closure:
        if not _looks_like_loop(head):
            raise fault(self._text, f"'where' must follow a loop, as in 'p in living where ...': '{self._text}'.")
        name, among = head.children
        assert isinstance(name, Tree) and isinstance(among, Tree)
        return self._mapping(context, name, name.children[0], among, where)  # type: ignore[arg-type]

    def _loop(self, context: Context, value: Node, token: Token, among: Node, where: Node | None) -> Closure:
        name = str(token)
        inner = context.given(name)
        source, result = self.node(among, context), self.node(value, inner)
        keep = self.node(where, inner) if where else _constant(True)
        cost = sum(1 for node in (value, where) if node for _ in node.iter_subtrees())

        def pairs(scope: Scope) -> tuple[list[Value], list[Value]]:
            values, names, kept, results = as_list(source(scope)), scope.names, [], []
            scope.spend(cost * len(values))
            shadowed = names.get(name)
            for each in values:
                names[name] = each
                if each is not None and keep(scope):
                    kept.append(each)
                    results.append(result(scope))
            names[name] = shadowed
            return kept, results

        return pairs

    def _argument(self, node: Node, context: Context) -> Closure:
        """In `count(p in living)`, a name that means nothing yet opens a loop."""
        if _looks_like_loop(node):
            name = next(node.scan_values(lambda token: isinstance(token, Token)))
            if all(name not in known for known in (context.locals, context.vocabulary.names)):
                return self._filter(context, node, None)
        return self.node(node, context)

    def _call(self, context: Context, token: Token, *nodes: Node | None) -> Closure:
        name, vocabulary, given = str(token), context.vocabulary, [node for node in nodes if node]
        if name == "best":
            return self._best(context, token, given)
        arguments = [self._argument(node, context) for node in given]
        if name in vocabulary.definitions:
            return self._defined(context, token, arguments)
        if name not in vocabulary.functions:
            advice = suggest(name, ["best", *vocabulary.functions, *vocabulary.definitions])
            return self._report(context, token, f"There is no function '{name}', nor a plugin that adds it. {advice}")
        function = vocabulary.functions[name]
        try:
            if name not in vocabulary.signatures:
                vocabulary.signatures[name] = inspect.signature(function)
            vocabulary.signatures[name].bind(None, *arguments)
        except TypeError as error:
            return self._report(context, token, f"'{name}' is given the wrong number of values: {error}.")
        if name == "log":
            self._check_log(context, token, given[0])
        self.reads.update(FUNCTION_READS.get(name, () if function is FUNCTIONS.get(name) else ("now",)))
        return _applied(function, arguments)

    def _check_log(self, context: Context, token: Token, argument: Node) -> None:
        known = context.vocabulary.event_types
        if context.reader != "metric":
            self._report(context, token, "Only metrics can read the log. Keep a count in a fact instead.")
        elif argument.data == "string" and (type_ := str(argument.children[0])[1:-1]) not in known:
            self._report(context, token, f"Nothing logs an event '{type_}'. {suggest(type_, known)}")

    def _best(self, context: Context, token: Token, given: list[Node]) -> Closure:
        if len(given) != 1 or given[0].data != "mapping":
            return self._report(context, token, "'best' takes a score and a loop, as in best(p.gold for p in living).")
        pairs = self._loop(context, *given[0].children)  # type: ignore[arg-type]

        def best(scope: Scope) -> list[Value]:
            kept, scores = pairs(scope)
            top = max((score or 0 for score in scores), default=0)
            return [each for each, score in zip(kept, scores, strict=True) if (score or 0) == top]

        return best

    def _defined(self, context: Context, token: Token, arguments: list[Closure]) -> Closure:
        name, vocabulary = str(token), context.vocabulary
        parameters, source = vocabulary.definitions[name]
        if len(arguments) != len(parameters):
            return self._report(context, token, f"Write it as {name}({', '.join(parameters)}).")
        if name in context.defining or len(context.defining) >= MAX_DEFINITION_DEPTH:
            limit = f"or goes over {MAX_DEFINITION_DEPTH} definitions deep"
            return self._report(context, token, f"'{name}' is defined by way of itself, {limit}. Spell it out.")
        if (name, context.reader) not in vocabulary.compiled:
            inner = replace(context, locals=frozenset({"me", *parameters}), defining=(*context.defining, name))
            vocabulary.compiled[name, context.reader] = inner.compile(source)
        definition = vocabulary.compiled[name, context.reader]
        self.reads |= definition.reads
        body, bare = definition.closure, (name,)

        def recall(scope: Scope) -> Value:
            memo = scope.memo
            return memo[bare] if memo is not None and bare in memo else call(scope)

        def call(scope: Scope, *values: Value) -> Value:
            scope.spend(4)
            outer, memo, key = scope.names, scope.memo, bare + values
            if memo is not None:
                if not _IDS.issuperset(map(type, values)):
                    memo = None
                elif key in memo:
                    return memo[key]
            scope.names = {"me": outer.get("me")}
            if values:
                scope.names.update(zip(parameters, values))  # noqa: B905 - counted above, and strict costs time
            value = body(scope)
            scope.names = outer
            if memo is not None:
                memo[key] = value
            return value

        return _applied(call, arguments) if arguments else recall


def _looks_like_loop(node: Node) -> bool:
    return node.data == "within" and isinstance(node.children[0], Tree) and node.children[0].data == "name"
