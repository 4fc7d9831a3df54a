// What a forager who has left taught, and who still holds it.

import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { useWords } from "../words";
import { legacyOf } from "./bequests";
import en from "./en.json";
import css from "./Tribe.module.css";
import zh from "./zh.json";

export function Legacy({ who, day }: { who: string; day: Schema["Day"] }) {
  const say = useWords(en, zh);
  const { list } = usePhrasing();
  const { nameOf, setting } = useCast();
  const legacy = legacyOf(who, day);
  return (
    <div className={css.legacy}>
      <p role="status">{say(legacy.length ? "lives_on" : "left_nothing", { name: nameOf(who) })}</p>
      <ul>
        {legacy.map(({ claim, text, holders, isCommon }) => (
          <li key={claim}>
            <span lang={setting.lang}>{text}</span>
            <small>
              {holders.map((id) => (
                <FaceOf key={id} who={id} size={18} />
              ))}
              {[
                holders.length > 0 && say("held_by", { names: list(holders.map(nameOf)) }),
                isCommon && say("is_common"),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
