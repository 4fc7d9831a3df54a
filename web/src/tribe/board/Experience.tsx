// How foragers who began alike have come to differ: where each has been, and what each believes.

import { Check, CircleQuestionMark, Ear, Eye, type LucideIcon, X, Zap } from "lucide-react";
import type { Schema } from "../../api/client";
import { FaceOf } from "../../cast";
import { Tag } from "../../ui/controls";
import type { ViewProps } from "../view";
import { percent } from "../wording";
import css from "./Experience.module.css";
import { claimsOf } from "./figures";
import { Note, Panel, Portrait, Scroll, useSay, useTint } from "./parts";

const MARKS: Record<Schema["Standing"], LucideIcon> = {
  adopted: Check,
  unproven: CircleQuestionMark,
  disputed: Zap,
  rejected: X,
};

function Stance({ held }: { held: Schema["Held"] }) {
  const say = useSay();
  const { standing, seen, heard } = held;
  const Mark = MARKS[standing];
  const label = say("stance", { standing: say(`standing_${standing}`), sure: percent(held.confidence), seen, heard });
  return (
    <span
      className={css.stance}
      data-standing={standing}
      data-hearsay={seen === 0}
      role="img"
      aria-label={label}
      title={label}
    >
      <Mark size={13} strokeWidth={2.6} />
      <span data-none={seen === 0}>
        <Eye size={11} />
        {seen}
      </span>
      <span data-none={heard === 0}>
        <Ear size={11} />
        {heard}
      </span>
    </span>
  );
}

function Lives({ land, day, selected, onSelect }: Omit<ViewProps, "lasts">) {
  const say = useSay();
  const tint = useTint();
  const most = Math.max(1, ...day.foragers.flatMap(({ trials }) => Object.values(trials)));
  return (
    <ul className={css.lives}>
      {day.foragers.map(({ id, name, present, form, energy, seen, trials }) => (
        <li key={id} style={tint(id)} data-gone={!present}>
          <button type="button" aria-pressed={id === selected} onClick={() => onSelect(id === selected ? null : id)}>
            <FaceOf who={id} size={32} />
            <span>
              <b>{name}</b>
              <small>{present ? say(form) : say("gone")}</small>
            </span>
          </button>
          <p>
            <span>{say("seen", { count: seen.length, all: land.squares.length })}</span>
            <span>{say("energy", { energy })}</span>
          </p>
          <dl aria-label={say("trials")}>
            {land.regions.map((region) => (
              <div key={region.id}>
                <dt>{region.name}</dt>
                <dd>
                  <i style={{ width: `${(70 * (trials[region.id] ?? 0)) / most}%` }} />
                  {trials[region.id] ?? 0}
                </dd>
              </div>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  );
}

export function Experience(props: Omit<ViewProps, "lasts">) {
  const say = useSay();
  const { day, selected } = props;
  const claims = claimsOf(day.foragers);
  const untrue = new Set(day.lore.filter((lore) => lore.true === false).map(({ claim }) => claim));
  return (
    <Panel area="experience" title={say("experience")} about={say("experience_about")}>
      <Lives {...props} />
      {claims.length === 0 ? (
        <Note>{say("no_beliefs")}</Note>
      ) : (
        <>
          <Scroll label={say("matrix")}>
            <table className={css.matrix}>
              <thead>
                <tr>
                  <th scope="col">{say("matrix")}</th>
                  {day.foragers.map(({ id, name }) => (
                    <th key={id} scope="col" aria-label={name} data-chosen={id === selected}>
                      <Portrait id={id} /> <span>{name}</span>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {claims.map(({ claim, text }) => (
                  <tr key={claim}>
                    <th scope="row">
                      {text} {untrue.has(claim) && <Tag tone="truth">{say("false")}</Tag>}
                    </th>
                    {day.foragers.map(({ id, beliefs, present }) => {
                      const held = beliefs.find((belief) => belief.claim === claim);
                      return (
                        <td key={id} data-chosen={id === selected} data-gone={!present}>
                          {held && <Stance held={held} />}
                        </td>
                      );
                    })}
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroll>
          <ul className={css.key}>
            {Object.entries(MARKS).map(([standing, Mark]) => (
              <li key={standing} data-standing={standing}>
                <Mark size={13} aria-hidden /> {say(`standing_${standing as Schema["Standing"]}`)}
              </li>
            ))}
            <li>
              <Eye size={13} aria-hidden /> {say("key_seen")}
            </li>
            <li>
              <Ear size={13} aria-hidden /> {say("key_heard")}
            </li>
            <li>{say("key_hearsay")}</li>
          </ul>
        </>
      )}
    </Panel>
  );
}
