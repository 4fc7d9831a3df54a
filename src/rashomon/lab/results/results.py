"""The runs of one batch, in order, and the files that they can be written as."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

from rashomon.core.events import Value
from rashomon.core.wording import Language
from rashomon.lab.results import formats
from rashomon.lab.results.columns import columns_of
from rashomon.lab.results.folder import Plan, plan_in, records_in
from rashomon.lab.results.trials import Trial


class Results:
    def __init__(
        self,
        records: Iterable[Mapping[str, Value]],
        folder: Path | None = None,
        plan: Mapping[str, Value] | None = None,
    ) -> None:
        """`plan` is what `batch.json` holds, for a batch that has no folder."""
        self.folder, self.plan = folder, Plan.of(plan) if plan else plan_in(folder)
        self.records = list(records)
        self.trials = list(map(Trial.of, self.records))

    @classmethod
    def open(cls, folder: str | Path) -> Self:
        return cls(records_in(Path(folder)), Path(folder))

    def write(self, path: str | Path, lang: Language | None = None) -> None:
        """As its suffix says: .jsonl, .csv, .parquet or .html."""
        formats.check_writable(path := Path(path))
        match path.suffix.lower():
            case ".jsonl":
                formats.write_new(path, formats.json_lines(self.records))
            case ".csv":
                formats.write_new(path, [formats.spreadsheet(columns_of(self.trials))])
            case ".parquet":
                formats.write_new(path, [formats.parquet(columns_of(self.trials))])
            case _:
                raise NotImplementedError("the report")
