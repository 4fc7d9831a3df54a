// The jade strip under a character's picture of the world: whose it is, who is missing from it, and what is wrong.

import { ChevronUp, Eye } from "lucide-react";
import { useId, useState } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { useWords } from "../words";
import css from "./Beliefs.module.css";
import en from "./en.json";
import type { Errors } from "./errors";
import { Seal } from "./Puppet";
import zh from "./zh.json";

const MOST_UNKNOWN = 12;

type Props = {
  eyes: string;
  figures: Schema["Figure"][];
  mistakes: Schema["Mistake"][] | undefined;
  marks: Errors["marks"];
  onSelect: (who: string) => void;
};

export function Beliefs({ eyes, figures, mistakes, marks, onSelect }: Props) {
  const say = useWords(en, zh);
  const { nameOf, setting } = useCast();
  const [isOpen, setOpen] = useState(false);
  const list = useId();
  const unknown = figures.filter(({ place }) => !place);
  const count = mistakes?.length ?? 0;
  return (
    <div className={css.beliefs}>
      <header>
        <h3>
          <Eye size={15} aria-hidden />
          {say("as_believed", { name: nameOf(eyes) })}
        </h3>
        {mistakes?.length === 0 && <span>{say("no_mistakes")}</span>}
        {count > 0 && (
          <button type="button" aria-expanded={isOpen} aria-controls={list} onClick={() => setOpen(!isOpen)}>
            {say(count === 1 ? "one_mistake" : "mistakes", { count })}
            <ChevronUp size={15} aria-hidden />
          </button>
        )}
      </header>
      {unknown.length > 0 && (
        <div className={css.unknown}>
          {say("unknown")}
          {unknown.slice(0, MOST_UNKNOWN).map(({ id, alive, status }) => {
            const mark = marks.get(id);
            return (
              <button key={id} type="button" aria-label={`${nameOf(id)}: ${status}`} onClick={() => onSelect(id)}>
                <FaceOf who={id} size={20} dead={!alive} />
                {nameOf(id)}
                {mark && <Seal mark={mark} />}
              </button>
            );
          })}
          {unknown.length > MOST_UNKNOWN && <span>{say("more", { count: unknown.length - MOST_UNKNOWN })}</span>}
        </div>
      )}
      {isOpen && count > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <div id={list} className={css.list} tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th>{say("believed")}</th>
                <th>{say("truth")}</th>
              </tr>
            </thead>
            <tbody lang={setting.lang}>
              {mistakes?.map(({ kind, subject, believed, truth }) => (
                <tr key={`${kind} ${subject} ${believed}`}>
                  <td>{believed}</td>
                  <td>{truth}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
