// Everyone who is at the place on show, with what they are saying.

import type { CSSProperties } from "react";
import { useCast } from "../../cast";
import { useWords } from "../../words";
import en from "../en.json";
import { along, distance } from "../geometry";
import type { Spot } from "../map/layout";
import { GoldGhost } from "../Puppet";
import { Sky } from "../Sky";
import type { Showing } from "../showing";
import { speechOf, strideOf } from "../time";
import zh from "../zh.json";
import { Bubbles, type Line } from "./Bubbles";
import { type Floor, sideOf } from "./floor";
import { Player } from "./Player";
import css from "./SceneView.module.css";

type Props = Showing & { site: Spot; floor: Floor; seats: Map<string, number>; count: number; gloom: number };

export function Company({ site, floor, seats, count, gloom, ...showing }: Props) {
  const say = useWords(en, zh);
  const { nameOf, setting } = useCast();
  const { scene, time, light, chart, errors, frame } = showing;
  const standOf = (id: string) => floor.stands[seats.get(id) ?? -1];
  const players = scene.figures.flatMap((figure) => {
    const stand = figure.place === site.id && standOf(figure.id);
    return stand ? [{ figure, stand }] : [];
  });
  const lines = players.flatMap(({ figure, stand }): Line[] => {
    const bubble = speechOf(figure, time.clock);
    if (!bubble) return [];
    if (!figure.walk) return [{ who: figure.id, bubble, stand }];
    const wing = { x: sideOf(site, chart.spots.get(figure.walk.onward)) < 0 ? 0 : frame.width, y: stand.y };
    const { x } = along(stand, wing, strideOf(figure.walk, time).now);
    return [{ who: figure.id, bubble, stand: { ...stand, x: Math.round(x / 10) * 10 } }];
  });

  /** One who speaks to a whole room faces the house. */
  function partnerOf(who: string) {
    const said = lines.find((line) => line.who === who)?.bubble.to;
    if (said) return said.length <= 2 ? standOf(said[0] ?? "") : undefined;
    return lines.find(({ bubble }) => bubble.to.length <= 2 && bubble.to.includes(who))?.stand;
  }

  return (
    <>
      <div className={css.company} lang={setting.lang} style={{ "--pitch": `${floor.pitch}px` } as CSSProperties}>
        {players.map(({ figure, stand }) => (
          <Player
            key={figure.id}
            {...showing}
            {...{ figure, stand, site, gloom }}
            towards={partnerOf(figure.id)}
            isLit={players.some((other) => other.figure.lamp && distance(other.stand, stand) < 1.2 * floor.pitch)}
          />
        ))}
        {errors.ghosts.map((ghost) => {
          const at = ghost.place === site.id && standOf(ghost.id);
          return (
            at && (
              <GoldGhost key={ghost.id} {...{ ghost, at }} height={at.height} depth={at.y}>
                <p className={css.caption} data-truth>
                  <b>{nameOf(ghost.id)}</b>
                  <span>{say("really_here")}</span>
                </p>
              </GoldGhost>
            )
          );
        })}
      </div>
      <Sky weather={scene.weather?.id} part={light.part} outdoors={site.outdoors} />
      {count === 0 && <p className={css.aside}>{say(scene.eyes ? "nobody_known" : "nobody")}</p>}
      {count > seats.size && <p className={css.more}>{say("more", { count: count - seats.size })}</p>}
      <Bubbles {...{ lines, frame }} stands={players.map(({ stand }) => stand)} pitch={floor.pitch} />
    </>
  );
}
