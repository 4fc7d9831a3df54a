"""Which documents are each other's context. A document is known by its place in the order of adding."""

from array import array

import numpy as np
from numpy.typing import NDArray

from rashomon.recall.document import Id
from rashomon.recall.fusion import Scores

# What a match is worth to the documents one and two places on. An answer follows its question, so later ones get more.
TO_LATER, TO_EARLIER = (0.4, 0.2), (0.2, 0.1)
TO_ANSWER = 0.3  # what the next document gains besides, from a word that was asked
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

    def spread(self, places: Places, weights: Scores, asked: Scores | None = None) -> Scores:
        """For every document, its own weights and its shares of its neighbours'. A place may be given twice."""
        felt = np.zeros(len(self._numbers) + 1)  # NOBODY is the spare place at the end, and leads to itself
        later, earlier = (np.append(links, NOBODY) for links in (self._later, self._earlier))
        np.add.at(felt, places, weights)
        for step, shares in ((later, TO_LATER), (earlier, TO_EARLIER)):
            reached = places
            for share in shares:
                reached = step[reached]
                np.add.at(felt, reached, share * weights)
        if asked is not None:
            np.add.at(felt, later[places], TO_ANSWER * asked)
        return felt[:-1]
