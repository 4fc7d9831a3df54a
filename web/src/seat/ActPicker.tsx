// Chooses one of a character's legal acts: a verb, then each target in turn, or else by searching them all.

import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { Search } from "../ui/controls";
import { useWords } from "../words";
import css from "./ActPicker.module.css";
import en from "./en.json";
import zh from "./zh.json";

type Choice = Schema["Choice"];
/** A verb, and as many of its targets as have been chosen. */
export type Picked = { verb: string; targets: string[] } | null;

const SEARCH_FROM = 20;
const MOST_FOUND = 30;

const begins = (choice: Choice, picked: Picked) =>
  choice.verb === picked?.verb && picked.targets.every((target, index) => choice.targets[index] === target);

export const chosenAmong = (choices: Choice[], picked: Picked) =>
  choices.find((choice) => begins(choice, picked) && choice.targets.length === picked?.targets.length);

export const actName = ({ name, target_names }: Choice) => [name, ...target_names].join(" · ");

const firstOfEach = (choices: Choice[], key: (choice: Choice) => string | undefined) =>
  choices.filter((choice, index) => choices.findIndex((other) => key(other) === key(choice)) === index);

type Props = { choices: Choice[]; picked: Picked; onPick: (picked: Picked) => void };

export function ActPicker({ choices, picked: given, onPick }: Props) {
  const say = useWords(en, zh);
  const { setting, actorOf } = useCast();
  const [sought, seek] = useState("");
  const likeliest = choices.toSorted((one, other) => other.appeal - one.appeal);
  const verbs = firstOfEach(likeliest, ({ verb }) => verb);
  const [only, another] = verbs;
  const implied = only?.targets.length && !another ? { verb: only.verb, targets: [] } : null;
  const picked = choices.some((choice) => begins(choice, given)) ? given : implied;
  // People keep the cast's order: sorted by appeal, a ballot would be a recommendation.
  const isOfPeople = choices.every(({ verb, targets }) => verb !== picked?.verb || targets.every(actorOf));
  const ways = (isOfPeople ? choices : likeliest).filter(({ verb }) => verb === picked?.verb);
  const terms = sought.toLowerCase().split(/\s+/).filter(Boolean);
  const found = likeliest.filter((c) => terms.every((term) => `${actName(c)} ${c.about}`.toLowerCase().includes(term)));

  return (
    <div className={css.picker} lang={setting.lang}>
      {(choices.length >= SEARCH_FROM || sought) && (
        <Search
          label={say("search")}
          placeholder={say("search_among", { count: choices.length })}
          value={sought}
          onChange={seek}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      {terms.length > 0 ? (
        <fieldset aria-label={say("acts")} className={css.chips}>
          {found.slice(0, MOST_FOUND).map((choice) => (
            <button
              key={JSON.stringify([choice.verb, choice.targets])}
              type="button"
              onClick={() => {
                onPick({ verb: choice.verb, targets: choice.targets });
                seek("");
              }}
            >
              {actName(choice)}
            </button>
          ))}
          {found.length === 0 && <small>{say("none_found")}</small>}
          {found.length > MOST_FOUND && <small>{say("more_found", { count: found.length - MOST_FOUND })}</small>}
        </fieldset>
      ) : (
        <>
          <fieldset aria-label={say("acts")} className={css.chips}>
            {verbs.map(({ verb, name, about }) => (
              <button
                key={verb}
                type="button"
                title={about}
                aria-pressed={verb === picked?.verb}
                onClick={() => onPick(verb === picked?.verb ? null : { verb, targets: [] })}
              >
                {name}
                {verb === picked?.verb && another && <X size={13} aria-hidden />}
              </button>
            ))}
          </fieldset>
          {picked && <Targets ways={ways} picked={picked} onPick={onPick} />}
        </>
      )}
    </div>
  );
}

function Targets({ ways, picked, onPick }: { ways: Choice[]; picked: NonNullable<Picked>; onPick: Props["onPick"] }) {
  const say = useWords(en, zh);
  const { actorOf } = useCast();
  const box = useRef<HTMLDivElement>(null);
  const { verb, targets } = picked;
  const slots = ways[0]?.targets.slice(0, targets.length + 1).map((_, slot) => slot) ?? [];
  useEffect(() => {
    box.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [verb, slots.length]);

  return (
    <div ref={box} className={css.targets}>
      {ways[0]?.about !== ways[0]?.name && <small>{ways[0]?.about}</small>}
      {slots.map((slot) => {
        const before = targets.slice(0, slot);
        const open = ways.filter((way) => begins(way, { verb, targets: before }));
        return (
          <fieldset key={slot} aria-label={say("target", { number: slot + 1 })} className={css.chips}>
            {firstOfEach(open, (way) => way.targets[slot]).map(({ targets: { [slot]: id = "" }, target_names }) => (
              <button
                key={id}
                type="button"
                aria-pressed={id === targets[slot]}
                onClick={() => onPick({ verb, targets: [...before, id] })}
              >
                {actorOf(id) && (
                  <span aria-hidden>
                    <FaceOf who={id} size={28} />
                  </span>
                )}
                {target_names[slot]}
              </button>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}
