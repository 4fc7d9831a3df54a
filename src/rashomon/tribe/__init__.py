"""Reads and steers a run of any world that uses the library's `tribe`."""

from rashomon.tribe.card import card_of
from rashomon.tribe.day import day_of
from rashomon.tribe.hunt import guess, hunt_of, start_hunt
from rashomon.tribe.land import land_of
from rashomon.tribe.steering import cut_off, play_a_turn, remove

__all__ = ["card_of", "cut_off", "day_of", "guess", "hunt_of", "land_of", "play_a_turn", "remove", "start_hunt"]
