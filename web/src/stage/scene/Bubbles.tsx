// What is being said in a scene: words only, in bubbles that are measured and then placed.

import { useLayoutEffect, useRef, useState } from "react";
import type { Schema } from "../../api/client";
import { colourOf } from "../../art/look";
import { useCast } from "../../cast";
import { useWords } from "../../words";
import en from "../en.json";
import { type Box, clamp, type Size } from "../geometry";
import zh from "../zh.json";
import css from "./Bubbles.module.css";
import type { Stand } from "./floor";
import { placeBubbles, tailOf } from "./placing";

export type Line = { who: string; bubble: Schema["Bubble"]; stand: Stand };

type Props = { lines: Line[]; stands: Stand[]; pitch: number; frame: Size };

/** No more than one bubble to this many square pixels is tried for. */
const AREA_EACH = 40_000;

const keyOf = ({ who, bubble }: Line) => `${who} ${bubble.since}`;
const mouthOf = ({ x, y, height }: Stand) => ({ x, y: y - height * 1.06 });
const faceOf = ({ x, y, height }: Stand): Box => ({
  x: x - 0.3 * height,
  y: y - height,
  width: 0.6 * height,
  height: 0.6 * height,
});

export function Bubbles({ lines, stands, pitch, frame }: Props) {
  const say = useWords(en, zh);
  const { setting, nameOf, actorOf } = useCast();
  const ref = useRef<HTMLDivElement>(null);
  const [boxes, setBoxes] = useState(new Map<string, Box>());
  const placedFor = useRef("");
  const inOrder = lines
    .toSorted((one, other) => one.bubble.since - other.bubble.since)
    .slice(-Math.ceil((frame.width * frame.height) / AREA_EACH));
  // Where several speak at once, each bubble and its tail are edged in the speaker's colour.
  const inkOf = ({ who }: Line) => (lines.length > 1 ? colourOf(who, actorOf(who)?.look) : undefined);

  useLayoutEffect(() => {
    const layer = ref.current;
    if (!layer || !lines.length) return;
    const origin = layer.getBoundingClientRect();
    const fixtures = [...(layer.closest("section")?.querySelectorAll("[data-keep-clear]") ?? [])].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    });
    const elements = layer.querySelectorAll("p");
    const speeches = inOrder.map((line, index) => {
      const { offsetWidth: width = 0, offsetHeight: height = 0 } = elements[index] ?? {};
      return { key: keyOf(line), mouth: mouthOf(line.stand), width, height };
    });
    const spared = stands.map(({ x, y, height }) => ({
      x: x - pitch * 0.4,
      y: y - height * 0.4,
      width: pitch * 0.8,
      height: height * 0.4 + 36,
    }));
    const size = `${frame.width} ${frame.height}`;
    const before = placedFor.current === size ? boxes : undefined;
    placedFor.current = size;
    setBoxes(placeBubbles(speeches, { frame, barred: [...stands.map(faceOf), ...fixtures], spared }, before));
  }, [JSON.stringify([lines, stands, frame])]);

  return (
    <div ref={ref} className={css.bubbles} lang={setting.lang}>
      <svg aria-hidden="true">
        {inOrder.map((line) => {
          const box = boxes.get(keyOf(line));
          return (
            box && (
              <path
                key={keyOf(line)}
                d={tailOf(box, mouthOf(line.stand))}
                style={{ fill: inkOf(line) }}
                data-volume={line.bubble.volume}
              />
            )
          );
        })}
      </svg>
      {inOrder.map((line) => {
        const { text, volume } = line.bubble;
        const box = boxes.get(keyOf(line));
        const maxWidth = Math.min(frame.width - 12, clamp(0.2 * frame.width, 80, 150) + 14 * Math.sqrt(text.length));
        return (
          <p
            key={keyOf(line)}
            className={css.bubble}
            style={{
              maxWidth,
              boxShadow: inkOf(line) && `0 0 0 2.5px ${inkOf(line)}`,
              translate: box && `${box.x}px ${box.y}px`,
              visibility: box ? undefined : "hidden",
            }}
            data-volume={volume}
            role="note"
            aria-label={text ? nameOf(line.who) : `${nameOf(line.who)}: ${say("unheard")}`}
          >
            {text || "· · ·"}
          </p>
        );
      })}
    </div>
  );
}
