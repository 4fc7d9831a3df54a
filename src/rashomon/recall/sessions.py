"""Which documents are each other's context. A document is known by its place in the order of adding."""

from array import array

import numpy as np
from numpy.typing import NDArray

from rashomon.recall.document import Id
from rashomon.recall.fusion import Scores

# What a match is worth to the documents one and two places on. An answer follows its question, so later ones get more.
TO_LATER, TO_EARLIER = (0.4, 0.2), (0.2, 0.1)
NOBODY = -1

Places = NDArray[np.intp]


class Sessions:
    def __init__(self) -> None:
        self.count = 0
        self._numbers, self._earlier, self._later = array("q"), array("q"), array("q")
        self._last_in: dict[Id, int] = {}

    def add(self, session: Id | None) -> None:
        """A document with no session is one by itself."""
        place, earlier = len(self._numbers), NOBODY
        if session is not None:
            earlier = self._last_in.get(session, NOBODY)
            self._last_in[session] = place
        self._earlier.append(earlier)
        self._later.append(NOBODY)
        if earlier == NOBODY:
            self._numbers.append(self.count)
            self.count += 1
        else:
            self._numbers.append(self._numbers[earlier])
            self._later[earlier] = place

    def numbers(self) -> Places:
        """Each document's session, counted from 0."""
        return np.array(self._numbers, np.intp)

    def spread(self, places: Places, weights: Scores) -> Scores:
        """For every document, its own weight and its shares of its neighbours'."""
        felt = np.zeros(len(self._numbers))
        felt[places] = weights
        for links, shares in ((self._later, TO_LATER), (self._earlier, TO_EARLIER)):
            step, reached, carried = np.array(links, np.intp), places, weights
            for share in shares:
                goes_on = step[reached] != NOBODY
                reached, carried = step[reached[goes_on]], carried[goes_on]
                felt[reached] += share * carried
        return felt
