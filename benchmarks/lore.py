"""How fast lore is indexed and consulted, and how well it answers labelled questions.

    python benchmarks/lore.py FOLDER_OR_FILE [--questions FILE] [--speaker NAME]

Each line of FILE has a `question`, and an `answer` that a right passage holds verbatim, or null if none does.
The lore is copied first, and only the copy is changed.
"""

import argparse
import json
import os
import shutil
import time
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from rashomon.companion.lore import Lore

SAMPLED_QUERIES, QUERY_CHARACTERS = 200, 40


def milliseconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - started)


def sampled_queries(lore):
    """The openings of passages from all over the lore."""
    texts = [passage.text for source in lore.sources() for passage in lore.preview(source.name)]
    return [f"{text[:QUERY_CHARACTERS]}?" for text in texts[:: max(1, len(texts) // SAMPLED_QUERIES)]]


def speed(folder, keep, queries, speaker):
    print(f"cold index: {milliseconds(Lore(folder, keep).refresh):.0f} ms")
    lore = Lore(folder, keep)
    print(f"reopening: {milliseconds(lore.refresh):.0f} ms, {sum(one.passages for one in lore.sources())} passages")
    print(f"nothing changed: {milliseconds(lore.refresh):.2f} ms")
    first, *times = (milliseconds(lore.consult, query, speaker) for query in 2 * (queries or sampled_queries(lore)))
    spread = f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100, method='inclusive')[-1]:.1f} ms"
    print(f"consult: {spread}, first {first:.1f} ms")
    name = next(source.name for source in lore.sources() if not source.fault)
    with (folder / name).open("a", encoding="utf-8") as file:
        file.write("\n")
    print(f"after changing {name}: {milliseconds(lore.refresh):.0f} ms")
    return lore


def quality(lore, labelled, speaker):
    asked = [(one["answer"], lore.consult(one["question"], speaker)) for one in labelled]
    right = [[one for one in got.findings if answer in one.passage.text] for answer, got in asked if answer]
    for name, outcomes in {
        "recall@5": [bool(findings) for findings in right],
        "answered, with a right passage as evidence": [any(one.is_evidence for one in found) for found in right],
        "unanswerable, with no evidence": [not got.evidence for answer, got in asked if not answer],
        "taken for canon, or for what may be": [got.is_canon or got.may_be_canon for _, got in asked],
    }.items():
        print(f"{name}: {mean(outcomes or [0]):.2f} of {len(outcomes)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lore", type=Path)
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--speaker", default="")
    options = parser.parse_args()
    lines = options.questions.read_text("utf-8-sig").split("\n") if options.questions else []
    labelled = [json.loads(line) for line in lines if line.strip()]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "lore")
        folder.mkdir()
        if options.lore.is_dir():
            shutil.copytree(options.lore, folder, symlinks=True, copy_function=shutil.copyfile, dirs_exist_ok=True)
        else:
            shutil.copyfile(options.lore, folder / options.lore.name)
        for file in folder.rglob("*"):
            os.utime(file, (0, 0), follow_symlinks=False)  # a file that has only just been written is always read again
        lore = speed(folder, Path(scratch, "keep"), [one["question"] for one in labelled], options.speaker)
        if labelled:
            quality(lore, labelled, options.speaker)


if __name__ == "__main__":
    main()
