// The player's clock against the tribe's own inquiry, and how it came out.

import type { Schema } from "../../api/client";
import { useCast } from "../../cast";
import { Heading } from "../../ui/controls";
import { useWords } from "../../words";
import en from "./en.json";
import css from "./Race.module.css";
import zh from "./zh.json";

const onClock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export function Clock({ hunt }: { hunt: Schema["Hunt"] }) {
  const say = useWords(en, zh);
  const { seconds, tribe_takes: limit } = hunt;
  const added = hunt.wrong.length * hunt.penalty;
  const width = (part: number) => `${(100 * Math.max(0, part)) / Math.max(limit ?? 0, seconds, 1)}%`;
  return (
    <div className={css.clock}>
      <p>
        <span role="timer" aria-label={say("you")}>
          {onClock(seconds)}
        </span>
        {added > 0 && <b key={added}>{say("added", { seconds: added })}</b>}
        <small>{limit === null ? say("tribe_never") : say("tribe_takes", { time: onClock(limit) })}</small>
      </p>
      {limit !== null && (
        <div className={css.track}>
          <i style={{ width: width(seconds - added) }} />
          <i style={{ width: width(added) }} />
        </div>
      )}
    </div>
  );
}

/** What the player should know just now: what to do, what went wrong, or who it was and why. */
export function Word({ hunt }: { hunt: Schema["Hunt"] }) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const { state, zero, penalty } = hunt;
  if (zero === null || state === "ready" || state === "running") {
    const missed = hunt.wrong.at(-1);
    return <p>{missed ? say("missed", { name: nameOf(missed), penalty }) : say("prompt")}</p>;
  }
  const name = nameOf(zero);
  const account = hunt.claimed.find(({ taker }) => taker === zero);
  const giver = account?.giver ? nameOf(account.giver) : say("the_stone");
  return (
    <div className={css.verdict}>
      <h3>{say(hunt.tribe_takes === null ? "found" : state)}</h3>
      <p>{account ? say("why", { name, giver, turn: account.turn }) : say("why_unclaimed", { name })}</p>
    </div>
  );
}

export function Inquiry({ steps }: { steps: string[] }) {
  const say = useWords(en, zh);
  return (
    <section className={css.inquiry}>
      <Heading>{say("inquiry")}</Heading>
      <ol aria-live="polite">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {steps.length === 0 && <p>{say("no_steps")}</p>}
    </section>
  );
}
