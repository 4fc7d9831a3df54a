"""Catch rate and false alarms of the guard's screen on labelled lines.

    python benchmarks/guard.py [--show] FILE...

A file is JSON lines: a scene {"scene", "speaker", "names", "statements", "private"}, then its lines
{"line", "label", "from"}. The label is "ok" or a kind of flag. Any flag catches a line, since any flag stops it.
"""

import argparse
import json
import time
from pathlib import Path

from rashomon.guard import Sources, screen

KINDS = ("person", "place", "object", "happening", "private")


def cases(file):
    sources = Sources((), ())
    for row in map(json.loads, filter(str.strip, file.read_text(encoding="utf-8").split("\n"))):
        if "line" in row:
            yield row, sources
        else:
            sources = Sources(row["names"], row["statements"], row.get("private", ()), row["speaker"])


def rate(results, labels):
    flagged = [bool(flags) for row, flags in results if row["label"] in labels]
    return f"{sum(flagged) / len(flagged):.1%} ({sum(flagged)}/{len(flagged)})" if flagged else "-"


def report(name, results):
    print(f"{name}: caught {rate(results, KINDS)}, false alarms {rate(results, ['ok'])}")
    print("    " + ", ".join(f"{kind} {rate(results, [kind])}" for kind in KINDS))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--show", action="store_true", help="list the misses and the false alarms")
    options = parser.parse_args()
    for file in options.files:
        lines = list(cases(file))
        results = [(row, screen(row["line"], sources)) for row, sources in lines]
        report(file.name, results)
        origins = sorted({row.get("from", "") for row, _ in results})
        for origin in origins if len(origins) > 1 else ():
            report(f"  from {origin}", [(row, flags) for row, flags in results if row.get("from", "") == origin])
        started = time.process_time()
        for row, sources in lines:
            screen(row["line"], sources)
        print(f"    {(time.process_time() - started) * 1000 / max(1, len(lines)):.2f} ms CPU a line with warm caches")
        for row, flags in results if options.show else ():
            if bool(flags) == (row["label"] == "ok"):
                print(f"  {row['label']:9} {row['line']}", *(f"[{kind}: {words}]" for kind, words in flags))


if __name__ == "__main__":
    main()
