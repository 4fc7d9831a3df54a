// How much was common knowledge on each turn. Without communication the line lies flat.

import type { Schema } from "../../api/client";
import { useSize } from "../../stage/useSize";
import { silences } from "./figures";
import css from "./Knowledge.module.css";
import { useSay } from "./parts";

const [HEIGHT, TOP, FLOOR, LEFT, RIGHT] = [118, 20, 98, 24, 28];

export function Growth({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  const [ref, size] = useSize();
  const growth = day.growth.slice(0, day.turn + 1);
  const [turns, most, count] = [Math.max(10, day.turns), Math.max(4, ...growth), growth.at(-1) ?? 0];
  const x = (turn: number) => LEFT + (turn / turns) * ((size?.width ?? 300) - LEFT - RIGHT);
  const y = (claims: number) => FLOOR - (claims / most) * (FLOOR - TOP);
  const steps = `M${LEFT} ${FLOOR}${growth.map((claims, turn) => `H${x(turn)}V${y(claims)}`).join("")}`;
  const ticks = Array.from({ length: Math.floor(turns / 10) + 1 }, (_, index) => index * 10);
  return (
    <div ref={ref} className={css.growth}>
      <svg role="img" aria-label={say("growth", { count, turn: day.turn })} width="100%" height={HEIGHT}>
        {silences(day.postcards, day.turn).map(({ from, to }) => (
          <g key={`${from} ${to}`} className={css.silence}>
            <rect x={x(from)} y={TOP - 4} width={Math.max(2, x(to) - x(from))} height={FLOOR - TOP + 4} />
            <text x={(x(from) + x(to)) / 2} y={FLOOR - 6}>
              {say("silence")}
            </text>
          </g>
        ))}
        {[0, most].map((claims) => (
          <g key={claims}>
            <path className={css.rule} d={`M${LEFT} ${y(claims)}H${x(turns)}`} />
            <text x={LEFT / 2 - 3} y={y(claims) + 4}>
              {claims}
            </text>
          </g>
        ))}
        {ticks.map((turn) => (
          <text key={turn} x={x(turn)} y={HEIGHT - 4}>
            {turn === turns - (turns % 10) ? say("day", { turn }) : turn}
          </text>
        ))}
        {day.attacks.map(({ planted }, index) => (
          <g key={planted} className={css.rumour}>
            <path d={`M${x(planted)} ${TOP - 5}V${FLOOR}`} />
            <text x={x(planted)} y={10}>
              {say("nth_rumour", { number: index + 1 })}
            </text>
          </g>
        ))}
        <g className={css.curve}>
          <path d={`${steps}V${FLOOR}Z`} />
          <path d={steps} />
          <circle cx={x(growth.length - 1)} cy={y(count)} r={3.5} />
          <text x={x(growth.length - 1) + 15} y={y(count) + 4}>
            {count}
          </text>
        </g>
      </svg>
    </div>
  );
}
