"""One SQLite file per run: its log, free text, model replies and snapshots."""
