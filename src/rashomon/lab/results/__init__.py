"""What a batch gave: its rows as files, and its figures with their intervals."""

from rashomon.lab.results.charts import Chart, Point
from rashomon.lab.results.estimates import Estimate
from rashomon.lab.results.formats import check_writable
from rashomon.lab.results.results import Results
from rashomon.lab.results.trials import Trial

__all__ = ["Chart", "Estimate", "Point", "Results", "Trial", "check_writable"]
