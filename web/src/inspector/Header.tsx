// Who the character is, where, and what they are doing.

import { Eye } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { Schema } from "../api/client";
import { Chibi } from "../art/Chibi";
import { colourOf } from "../art/look";
import { useCast } from "../cast";
import { TalkTo } from "../chat/TalkTo";
import { useWatching } from "../run/context";
import { Button, Tag } from "../ui/controls";
import css from "./Inspector.module.css";
import { useSay } from "./parts";

export function Header({ who, profile }: { who: string; profile?: Schema["Profile"] }) {
  const say = useSay();
  const { run, frame, eyes, seeThrough } = useWatching();
  const { actorOf, nameOf } = useCast();
  const [isUnfolded, setUnfolded] = useState(false);
  const { look } = actorOf(who) ?? {};
  const figure = frame.scene.figures.find(({ id }) => id === who);
  const onlooker = frame.scene.eyes !== who && frame.scene.eyes;
  const isDead = figure?.alive === false;
  const titles = new Set([profile?.role_name, profile?.faction_name].filter(Boolean));
  const shown = [
    ...(figure?.holds.length ? [say("holds", { things: figure.holds.join(say("comma")) })] : []),
    ...(figure?.facts ?? []),
  ].join(" · ");

  return (
    <header className={css.header} data-dead={isDead} style={{ "--own": colourOf(who, look) } as CSSProperties}>
      <svg viewBox="-48 -116 96 126" aria-hidden="true">
        <Chibi id={who} look={look} pose={isDead ? "dead" : "idle"} lamp={figure?.lamp} />
      </svg>
      <div>
        <h2>{nameOf(who)}</h2>
        <p className={css.titles}>
          {[...titles].map((title) => (
            <Tag key={title} tone="truth">
              {title}
            </Tag>
          ))}
          {onlooker && <Tag tone="belief">{say("as_seen_by", { name: nameOf(onlooker) })}</Tag>}
        </p>
        <p className={css.status}>
          {[figure?.place && nameOf(figure.place), figure?.status, figure?.gesture].filter(Boolean).join(" · ")}
        </p>
      </div>
      <span className={css.ways}>
        <TalkTo run={run} character={who} label={say("talk_to", { name: nameOf(who) })} />
        <Button
          icon={Eye}
          label={say("see_through", { name: nameOf(who) })}
          aria-pressed={eyes === who}
          onClick={() => seeThrough(eyes === who ? null : who)}
        />
      </span>
      {shown && (
        <button type="button" className={css.shown} aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          <span>{shown}</span>
        </button>
      )}
    </header>
  );
}
