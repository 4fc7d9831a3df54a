// One forager's day on the map: out from the campfire, a try at something, and home again.

import { type CSSProperties, useEffect, useState } from "react";
import type { Schema } from "../../api/client";
import { Figure } from "./Figure";
import css from "./motion.module.css";

type Point = { x: number; y: number };
type Props = { forager: Schema["Forager"]; home: Point; spot: Point; lasts: number | null; isSelected: boolean };

/** Shares of the day at which each leg after the first begins. The keyframes of `trip` have the same. */
const LEGS = [0.28, 0.64, 0.9];

const signed = (gain: number) => (gain > 0 ? `+${gain}` : `−${-gain}`);

/** It is mounted anew for each day. */
export function Walker({ forager: { id, form, outing }, home, spot, lasts, isSelected }: Props) {
  const [leg, setLeg] = useState(0);
  useEffect(() => {
    setLeg(0);
    const timers = lasts ? LEGS.map((share, index) => setTimeout(() => setLeg(index + 1), share * lasts)) : [];
    return () => timers.forEach(clearTimeout);
  }, [lasts]);

  const travels = lasts !== null && outing !== null;
  const isWalking = travels && (leg === 0 || leg === 2);
  const isThere = !travels || leg === 1;
  const facing = !isWalking ? "south" : spot.x > home.x === (leg === 0) ? "east" : "west";
  const style = {
    "--home": `${home.x}px ${home.y}px`,
    "--spot": `${spot.x}px ${spot.y}px`,
    "--lasts": `${lasts}ms`,
  } as CSSProperties;

  return (
    <g className={css.walker} data-travels={travels} style={style}>
      {isSelected && <ellipse rx={22} ry={8} fill="#fff8e0aa" stroke="#c8402a" strokeWidth={2.5} />}
      <g transform="scale(.6)">
        <Figure
          who={id}
          form={form}
          facing={facing}
          pose={isWalking ? "walk" : travels && isThere && outing.thing ? "work" : "idle"}
        />
      </g>
      {!!outing?.gain && (isThere || leg === 2) && (
        <text className={css.gain} y={-63} fill={outing.gain > 0 ? "#2c7a4a" : "#c8402a"}>
          {signed(outing.gain)}
        </text>
      )}
    </g>
  );
}
