// The evening at the campfire: the huts, the stone with its tally, the totem, and who tells whom what.

import { MoveRight } from "lucide-react";
import type { CSSProperties } from "react";
import { colourOf } from "../../art/look";
import { between } from "../../art/luck";
import { type Art, at, cut, darker, disc, flat, line, picture, row, shade, shifted, wash } from "../../art/paint";
import { useCast } from "../../cast";
import { Totem } from "../card/Totem";
import type { ViewProps } from "../view";
import { Figure } from "./Figure";
import { Rain } from "./Rain";
import { useSay } from "./say";
import { FIRE, hut, PEN, SEPIA } from "./sketches";
import css from "./Village.module.css";

const HEARTH = { x: 385, y: 268 };
const SKY = "M8 14Q200 2 400 9T752 10Q760 120 754 215H6Q0 110 8 14Z";

const scenery = (isWet: boolean): Art => [
  wash(isWet ? "#8494b4" : "#eda878", 0.45, SKY),
  wash(isWet ? "#5f6f96" : "#9a86b8", 0.3, "M8 14Q200 2 400 9T752 10L756 70Q560 104 380 80T4 92Z"),
  !isWet &&
    flat(
      "#fffaf0",
      row(14, (i) => disc(30 + i * 53, between(20, 80, i, "star"), 1.4)),
    ),
  !isWet && wash("#fbd070", 0.9, disc(150, 150, 27)),
  wash("#9890b0", 0.9, "M5 190L4 150Q70 112 130 156T290 140T470 146T620 130T756 150L755 190Z"),
  flat("#a9b67e", "M5 178Q150 158 380 172T755 172Q760 240 752 292Q380 302 8 293Q1 240 5 178Z"),
  flat("#e3cb98", disc(HEARTH.x, 252, 240, 41)),
  line(
    "#6f8040",
    1.4,
    row(12, (i) => `M${24 + i * 64} ${i % 2 ? 196 : 288}l-3-7m5 7l1-9m2 9l4-6`),
  ),
  shifted("translate(212 200) scale(.95)", hut("#e0b85e")),
  shifted("translate(636 184) scale(.6)", hut("#d2a552")),
  shifted("translate(566 200) scale(.95)", hut("#d9ad58")),
  wash("#fbc24a", 0.3, disc(HEARTH.x, 264, 96, 24)),
  at(
    76,
    264,
    cut("#bdb6ac", "M-54 0Q-62-60-44-98Q-8-122 34-104Q60-70 54 0Z"),
    shade("M34-104Q60-70 54 0H42Q50-62 34-104Z"),
  ),
];
const EVENINGS = { dry: picture(scenery(false), PEN), wet: picture(scenery(true), PEN) };
const FLAMES = picture(at(HEARTH.x, HEARTH.y + 8, shifted("scale(1.35)", FIRE)), PEN);

/** In fives, three to a line. The number is written below, for when the stone is full. */
const tally = (count: number) =>
  row(Math.min(count, 60), (i) => {
    const five = Math.floor(i / 5);
    const [x, y] = [36 + (five % 3) * 28, 174 + Math.floor(five / 3) * 21];
    return i % 5 === 4 ? `M${x - 3} ${y + 12}l21-9` : `M${x + (i % 5) * 5} ${y}l${between(-1, 1, i)} 15`;
  });

export function Village({ day, lasts, selected }: ViewProps) {
  const say = useSay();
  const { actorOf, nameOf, setting } = useCast();
  const isWet = day.sky === "rain";
  const known = day.lore.filter(({ status }) => status === "adopted").length;
  const inkOf = (who: string) => darker(colourOf(who, actorOf(who)?.look), 0.4);

  // A seat stays empty when its forager has left.
  function seatOf(who: string) {
    const side = (2 * (day.foragers.findIndex(({ id }) => id === who) + 0.5)) / day.foragers.length - 1;
    return { x: HEARTH.x + side * 205, y: 222 + 80 * side ** 2 };
  }
  const tellings = day.tellings.toSorted((one, other) => seatOf(one.teller).x - seatOf(other.teller).x);

  return (
    <section
      className={css.village}
      aria-label={say("evening")}
      style={{ "--dusk": `${(lasts ?? 0) * 0.2}ms` } as CSSProperties}
    >
      <div className={css.scene}>
        <svg viewBox="0 0 760 300" role="img" aria-label={say("village", { count: known })}>
          {EVENINGS[isWet ? "wet" : "dry"]}
          <path d={tally(known)} stroke={SEPIA} strokeWidth={2} strokeLinecap="round" />
          <text className={css.count} x={16} y={284}>
            {say("tally", { count: known })}
          </text>
          <g transform="translate(632 92)">
            <Totem ending={day.ending?.id ?? null} height={184} />
          </g>
          {day.foragers.map(({ id, form, present }) => {
            const { x, y } = seatOf(id);
            const told = tellings.find(({ teller }) => teller === id);
            const towards = told ? seatOf(told.listener).x - x : 0;
            return (
              <g key={id} transform={`translate(${x} ${y}) scale(.78)`}>
                {(id === selected || !present) && (
                  <ellipse
                    rx={30}
                    ry={9}
                    fill="none"
                    stroke={present ? "#c8402a" : SEPIA}
                    strokeWidth={2.5}
                    strokeDasharray={present ? undefined : "4 7"}
                  />
                )}
                {present && (
                  <Figure
                    who={id}
                    form={form}
                    facing={!told ? "south" : towards > 0 ? "east" : "west"}
                    pose={told ? "talk" : "idle"}
                  />
                )}
              </g>
            );
          })}
          {FLAMES}
          <g key={day.turn} className={css.threads} data-playing={lasts !== null}>
            {tellings.map(({ teller, listener, claim }) => {
              const [from, to] = [seatOf(teller), seatOf(listener)];
              const way = Math.sign(to.x - from.x);
              const top = Math.min(from.y, to.y) - 112 - Math.abs(to.x - from.x) / 5 - way * 7;
              const end = { x: to.x - way * 10, y: to.y - 79 };
              const d = `M${from.x + way * 10} ${from.y - 79}Q${(from.x + to.x) / 2} ${top} ${end.x} ${end.y}`;
              const angle = (Math.atan2(end.y - top, end.x - (from.x + to.x) / 2) * 180) / Math.PI;
              return (
                <g key={teller + listener + claim} stroke={inkOf(teller)}>
                  <path d={d} stroke="#fffaf0" strokeWidth={5.5} opacity={0.8} />
                  <path d={d} strokeDasharray="6 5" />
                  <path
                    d="M-8-5L1 0L-8 5Z"
                    fill={inkOf(teller)}
                    transform={`translate(${end.x} ${end.y}) rotate(${angle})`}
                  />
                </g>
              );
            })}
          </g>
        </svg>
        {isWet && <Rain />}
      </div>
      <ul key={day.turn} className={css.bubbles} data-playing={lasts !== null}>
        {tellings.map(({ teller, listener, claim, words }) => (
          <li key={teller + listener + claim} style={{ borderColor: inkOf(teller) }}>
            <small role="img" aria-label={say("tells", { teller: nameOf(teller), listener: nameOf(listener) })}>
              <b style={{ color: inkOf(teller) }}>{nameOf(teller)}</b>
              <MoveRight size={12} aria-hidden />
              <b style={{ color: inkOf(listener) }}>{nameOf(listener)}</b>
            </small>
            <span lang={setting.lang}>{words}</span>
          </li>
        ))}
        {/* A gate may hold the day up before its evening. */}
        {!tellings.length && !day.gate && <li data-silent>{say(day.cut ? "cannot_talk" : "quiet")}</li>}
      </ul>
    </section>
  );
}
