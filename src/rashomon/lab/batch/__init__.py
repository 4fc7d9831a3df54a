"""Plays seeds times conditions, on this machine's cores or on a cluster."""

from rashomon.lab.batch.batch import Batch
from rashomon.lab.batch.estimating import Forecast
from rashomon.lab.batch.forking import Fork
from rashomon.lab.batch.rows import Progress, Row

__all__ = ["Batch", "Forecast", "Fork", "Progress", "Row"]
