// Each forager's card, and the pack of beliefs that the chosen one carries.

import { X } from "lucide-react";
import type { Schema } from "../../api/client";
import { FaceOf, useCast } from "../../cast";
import { Button } from "../../ui/controls";
import { Legacy } from "../Legacy";
import type { ViewProps } from "../view";
import { percent } from "../wording";
import { Figure } from "./Figure";
import css from "./Foragers.module.css";
import notes from "./Notes.module.css";
import { useSay } from "./say";

/** Below this the gauge turns red. */
const LOW = 25;
const ORDER: Schema["Standing"][] = ["disputed", "adopted", "unproven", "rejected"];

export function Foragers({ day, selected, onSelect }: ViewProps) {
  const say = useSay();
  return (
    <ul className={css.foragers} aria-label={say("foragers")}>
      {day.foragers.map(({ id, name, form, energy, present }) => (
        <li key={id}>
          <button
            type="button"
            aria-pressed={id === selected}
            data-gone={!present}
            onClick={() => onSelect(id === selected ? null : id)}
          >
            <svg viewBox="-38 -120 84 126" aria-hidden="true">
              <Figure who={id} form={form} />
            </svg>
            <b>{name}</b>
            <small>{say(present ? form : "gone")}</small>
            {present && (
              <span
                className={css.energy}
                role="img"
                aria-label={say("energy", { energy })}
                title={say("energy", { energy })}
                data-low={energy < LOW}
              >
                <i style={{ backgroundSize: `${energy}% 100%` }} />
                {energy}
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

type PackProps = { forager: Schema["Forager"]; day: Schema["Day"]; onClose: () => void };

export function Pack({ forager, day, onClose }: PackProps) {
  const say = useSay();
  const { nameOf, setting } = useCast();
  const { id, name, present, outing, contributed, retests, authored } = forager;
  const beliefs = forager.beliefs.toSorted(
    (one, other) =>
      ORDER.indexOf(one.standing) - ORDER.indexOf(other.standing) ||
      Number(other.kind === "effect") - Number(one.kind === "effect"),
  );
  return (
    <section className={css.pack} aria-label={say("pack", { name })}>
      <header>
        <FaceOf who={id} size={30} dead={!present} />
        <h2>{say("pack", { name })}</h2>
        <Button kind="quiet" icon={X} label={say("close_pack")} onClick={onClose} />
      </header>
      <small>{say("deeds", { contributed, retests, authored })}</small>
      {outing && (
        <p className={notes.hand} lang={setting.lang}>
          {outing.text}
        </p>
      )}
      {!present && <Legacy who={id} day={day} />}
      {present && !beliefs.length && <p className={notes.nothing}>{say("empty_pack")}</p>}
      <ul className={notes.claims}>
        {present &&
          beliefs.map(({ claim, text, standing, confidence, seen, heard, teacher }) => (
            <li key={claim} data-standing={standing}>
              <span lang={setting.lang}>{text}</span>
              <small>
                {teacher && teacher !== id && <FaceOf who={teacher} size={16} />}
                {[
                  teacher && teacher !== id ? say("taught_by", { name: nameOf(teacher) }) : seen > 0 && say("own"),
                  standing !== "adopted" && say(standing),
                  say("sure", { percent: percent(confidence) }),
                  say("grounds", { seen, heard }),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </li>
          ))}
      </ul>
    </section>
  );
}
