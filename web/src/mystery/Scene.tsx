// Where the player stands: the set, the people in it, the things about and what is held.

import { Hand } from "lucide-react";
import type { Schema } from "../api/client";
import { Backdrop } from "../art/Backdrop";
import { Chibi } from "../art/Chibi";
import { isAboard } from "../art/set/railway";
import { useCast } from "../cast";
import { lightAt } from "../stage/daylight";
import { bare } from "./news";
import css from "./Scene.module.css";
import { useSay } from "./say";

type Props = { sheet: Schema["Sheet"]; focus?: string; answering?: string; onFocus: (id: string) => void };

export function Scene({ sheet, focus, answering, onFocus }: Props) {
  const say = useSay();
  const { setting, actorOf } = useCast();
  const { place, people, things, holding } = sheet;
  const site = setting.places.find(({ id }) => id === place.id);
  const pickable = (id: string) => ({ "aria-pressed": id === focus, "data-sight": id, onClick: () => onFocus(id) });
  return (
    <section key={place.id} className={css.scene} aria-label={place.name} lang={setting.lang}>
      <div className={css.set} data-moving={isAboard(site?.scenery)}>
        <svg viewBox="0 60 1000 460" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <Backdrop
            id={place.id}
            scenery={site?.scenery}
            outdoors={site?.outdoors ?? false}
            daylight={lightAt(sheet.clock).daylight}
            power
          />
        </svg>
        <div className={css.people}>
          {people.map(({ id, name }) => (
            <button key={id} type="button" {...pickable(id)}>
              <svg viewBox="-42 -116 84 120" aria-hidden="true">
                <Chibi id={id} look={actorOf(id)?.look} pose={id === answering ? "talk" : "idle"} />
              </svg>
              <span>{bare(name)}</span>
            </button>
          ))}
        </div>
      </div>
      <div className={css.around}>
        <h2>{place.name}</h2>
        <p>{place.about}</p>
        <div className={css.things}>
          {things.map(({ id, name, about }) => (
            <button key={id} type="button" {...pickable(id)}>
              <b>{bare(name)}</b>
              <small>{about}</small>
            </button>
          ))}
          {holding.map(({ id, name }) => (
            <button key={id} type="button" data-held {...pickable(id)}>
              <b>
                <Hand size={13} role="img" aria-label={say("held")} /> {bare(name)}
              </b>
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
