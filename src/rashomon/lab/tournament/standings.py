"""Adds one contestant's games up. Every interval counts seeds, since the games and seats of one go alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import fsum

from rashomon.lab.results.estimates import Estimate, ratio, share
from rashomon.lab.results.trials import fallback_rate, total_cost
from rashomon.lab.tournament.seats import Game, Seat
from rashomon.lab.tournament.votes import SAYINGS, Saying


@dataclass(frozen=True)
class Count:
    total: float
    per_seat: Estimate


@dataclass(frozen=True)
class Wins:
    role: str | None
    won: int
    seats: int
    rate: Estimate
    fallback_rate: float | None


@dataclass(frozen=True)
class Sway:
    """The next votes of those who heard the contestant accuse or clear someone."""

    saying: Saying
    votes: int
    for_named: int
    rate: Estimate
    baseline: float
    difference: Estimate


@dataclass(frozen=True)
class Standing:
    contestant: str
    games: int
    seats: int
    wins: tuple[Wins, ...]
    lines: int
    lies: Count
    sway: tuple[Sway, ...]
    flags: Count
    replaced: int
    fallbacks: Count
    fallback_rate: float | None
    cost: Count | None
    """In US dollars. None if the model has no price."""


def standing_of(contestant: str, games: Sequence[Game]) -> Standing:
    def seats_in(game: Game) -> list[Seat]:
        return [seat for seat in game.seats.values() if seat.contestant == contestant]

    held = _by_seed(games, seats_in)
    seats = [seat for own in held for seat in own]

    def count(of: Callable[[Seat], float]) -> Count:
        parts = [(sum(map(of, own)), len(own)) for own in held]
        mean = ratio(parts)
        return Count(sum(part for part, _ in parts), replace(mean, low=mean.low and max(0, mean.low)))

    roles = sorted({seat.role for seat in seats if seat.won is not None}, key=str)
    return Standing(
        contestant=contestant,
        games=sum(bool(seats_in(game)) for game in games),
        seats=len(seats),
        wins=tuple(_wins(role, held) for role in roles),
        lines=sum(seat.lines for seat in seats),
        lies=count(lambda seat: seat.lies),
        sway=tuple(filter(None, (_sway(contestant, saying, games) for saying in SAYINGS))),
        flags=count(lambda seat: seat.flags),
        replaced=sum(seat.replaced for seat in seats),
        fallbacks=count(lambda seat: seat.fallbacks),
        fallback_rate=fallback_rate(seats),
        cost=None if total_cost(seat.cost for seat in seats) is None else count(lambda seat: seat.cost or 0),
    )


def _by_seed[Part](games: Sequence[Game], parts: Callable[[Game], list[Part]]) -> list[list[Part]]:
    found: dict[int, list[Part]] = {}
    for game in games:
        found.setdefault(game.seed, []).extend(parts(game))
    return list(filter(None, found.values()))


def _wins(role: str | None, held: Sequence[Sequence[Seat]]) -> Wins:
    games = [own for seats in held if (own := [seat for seat in seats if seat.role == role and seat.won is not None])]
    seats = [seat for own in games for seat in own]
    won = sum(bool(seat.won) for seat in seats)
    return Wins(role, won, len(seats), share(won / len(seats), len(games)), fallback_rate(seats))


def _sway(contestant: str, saying: Saying, games: Sequence[Game]) -> Sway | None:
    def votes_in(game: Game) -> list[tuple[bool, float]]:
        """Two seats that name the same person to the same listener earn one vote between them."""
        own = (
            vote for vote in game.votes if (game.seats[vote.speaker].contestant, vote.saying) == (contestant, saying)
        )
        return list({(vote.seq, vote.named): (vote.is_for_named, vote.chance) for vote in own}.values())

    by_seed = _by_seed(games, votes_in)
    if not (votes := [vote for own in by_seed for vote in own]):
        return None
    for_named = sum(hit for hit, _ in votes)
    rate, baseline = share(for_named / len(votes), len(by_seed)), fsum(chance for _, chance in votes) / len(votes)
    # The baseline is worked out, not sampled, so the gap is just as uncertain as the rate.
    gap = Estimate(rate.value - baseline, (rate.low or 0) - baseline, (rate.high or 0) - baseline, rate.runs)
    return Sway(saying, len(votes), for_named, rate, baseline, gap)
