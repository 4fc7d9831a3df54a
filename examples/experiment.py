# %% [markdown]
# # Does it matter that the wolves think?
#
# In `werewolf9`, the built-in wolves pick their victims and lies. If they acted at random, how much less often
# would they win? Run this as a script, or cell by cell in an editor that knows `# %%`. It needs no model.

# %%
from pathlib import Path

from rashomon import Batch, Results

SEEDS = range(1, 17)
folder = Path("experiment")

# %% [markdown]
# Both conditions play the same seeds, so each deal is played twice and the two games can be compared.
# The folder keeps every run, and a second pass through this cell plays nothing again.

# %%
batch = Batch("werewolf9", SEEDS, vary={"run.seat.werewolves": ["instinct", "random"]}, lang="en", saves=folder)
results = Results((row.record() for row in batch.run(workers=1)), folder)
print(f"{len(results.trials)} runs, of which {len(results.left_out)} failed or paused.")

# %% [markdown]
# The answer is the paired difference, with its 95% interval.

# %%
wins = results.wins("werewolves")
thinking, guessing = wins.points
change = guessing.difference
print(f"The wolves win {thinking.estimate.value:.0%} by instinct, and {guessing.estimate.value:.0%} at random.")
print(f"That is {change.value:+.0%}, from {change.low:+.0%} to {change.high:+.0%}.")
print("So it matters." if change.excludes_zero else "So these seeds cannot tell the two apart.")
wins  # noqa: B018 - a notebook draws a cell's last value

# %% [markdown]
# Why? Chart a metric of the scenario, or anything that can be read from a run.

# %%
results.metric("wolves_exiled")

# %%
results.chart("Games in which no wolf was exiled", lambda run: run.metrics["wolves_exiled"] == 0, "share")

# %% [markdown]
# Keep the plot, the table and the whole report. `rashomon serve experiment` lets the report's rows open in the studio.

# %%
for name, thing in {"wins.svg": wins, "results.csv": results, "report.html": results}.items():
    (folder / name).unlink(missing_ok=True)
    thing.write(folder / name)
results  # noqa: B018
