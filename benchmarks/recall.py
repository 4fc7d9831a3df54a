"""Recall@10 of `rashomon search` on labelled queries.

    python benchmarks/recall.py FILE... [-- OPTIONS OF SEARCH]

A file is {"groups": [{"id", "docs", "queries"}]}, and each query lists its `relevant` ids.
"""

import io
import json
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from rashomon.cli.commands import app


def recalls(group, options=()):
    """For each query, the share of its relevant documents that are among the first ten hits."""
    with TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        docs, queries = Path(folder, "docs.jsonl"), Path(folder, "queries.jsonl")
        for file in (docs, queries):
            file.write_text("\n".join(map(json.dumps, group[file.stem])), encoding="utf-8")
        app(["search", str(docs), "--queries", str(queries), "--top", "10", "--json", *options], standalone_mode=False)
    found = [{hit["id"] for hit in json.loads(line)["hits"]} for line in printed.getvalue().splitlines()]
    wanted = [set(query["relevant"]) for query in group["queries"]]
    return [len(hits & relevant) / len(relevant) for hits, relevant in zip(found, wanted, strict=True)]


def main(arguments):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    for file in map(Path, arguments[:split]):
        groups, started = json.loads(file.read_text(encoding="utf-8"))["groups"], time.process_time()
        parts = {group["id"]: recalls(group, arguments[split + 1 :]) for group in groups}
        scores = [score for part in parts.values() for score in part]
        print(f"{file.name}: {mean(scores):.3f} over {len(scores)} queries, {time.process_time() - started:.1f} s CPU")
        if len(parts) == 1:  # parts show how much the figure varies
            cut = len(scores) * 2 // 3
            parts = {"first two thirds": scores[:cut], "last third": scores[cut:]}
        for name, part in parts.items():
            print(f"  {name}: {mean(part):.3f} over {len(part)}")


if __name__ == "__main__":
    main(sys.argv[1:])
