// The character's picture: the card's own, or a drawn face that wears the mood. It is decoration.

import { type CSSProperties, memo, useState } from "react";
import { api, type Schema } from "../api/client";
import { FIGURE_INK, head } from "../art/figure/head";
import { clothes } from "../art/figure/outfits";
import { colourOf, type Figure, figureOf, type Look, type Pose } from "../art/look";
import { type Art, at, box, cut, disc, flat, line, mix, picture, shifted, wash } from "../art/paint";
import type { Language } from "../words";
import { useChat } from "./context";
import css from "./Portrait.module.css";
import { addressIn } from "./records";

const BLUSH = wash("#f0564e", 0.35, disc(-18, 15.4, 6, 3.6), disc(18, 15.4, 6, 3.6));
const DROP = "M0-5Q4 1 3 3A3.2 3.2 0 0 1-3 3Q-4 1 0-5Z";
const SPARK = "M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z";

const EXPRESSIONS: Record<string, { pose: Pose; tilt: number; eyes?: Figure["eyes"]; sign?: Art }> = {
  warm: { pose: "idle", tilt: 4, sign: BLUSH },
  cheerful: { pose: "talk", tilt: -3, eyes: "round", sign: [BLUSH, at(24, -19, cut("#ffe08a", SPARK))] },
  curious: { pose: "think", tilt: -9, eyes: "round", sign: line("#fff8ea", 2, "M20-21q0-4 4-4t2 6l-2 2v1m0 4v.1") },
  concerned: { pose: "think", tilt: 3, eyes: "sleepy", sign: at(25, -8, cut("#bfe3f5", DROP)) },
  hurt: { pose: "think", tilt: 8, eyes: "sleepy", sign: at(-15, 19, flat("#8fd0f5", DROP)) },
};

type Props = { name: string; look?: Look | null; mood?: string; isSpeaking?: boolean };

export const Drawn = memo(function Drawn({ name, look, mood = "", isSpeaking = false }: Props) {
  const own = figureOf(name, look);
  const { pose = "idle", tilt = 0, eyes = own.eyes, sign } = EXPRESSIONS[mood] ?? {};
  const { behind, above } = head({ ...own, eyes }, "front", isSpeaking ? "talk" : pose);
  const tilted = (...art: Art[]) => shifted(`rotate(${tilt} 0 24)`, ...art);
  const ground = flat(mix(colourOf(name, look), "#f1e8d4", 0.3), box(-50, -52, 100, 100));
  // The mouth moves only when it is given a beat.
  const style = isSpeaking ? ({ "--beat": "0s" } as CSSProperties) : undefined;
  return (
    <svg aria-hidden="true" className={css.portrait} viewBox="-46 -49 92 92" style={style}>
      {picture([ground, tilted(behind), at(0, 67, clothes(own, "front").trunk), tilted(above, sign)], FIGURE_INK)}
    </svg>
  );
});

export function Portrait(feeling: Pick<Props, "mood" | "isSpeaking">) {
  const { id, sheet } = useChat();
  const { name, look, has_portrait } = sheet.persona;
  if (has_portrait) return <img className={css.portrait} alt="" src={addressIn(id, "/api/chats/{chat}/portrait")} />;
  return <Drawn name={name} look={look} {...feeling} />;
}

export function useShipped(lang: Language) {
  return api.useQuery("get", "/api/chats/shipped", { params: { query: { lang } } }, { staleTime: Infinity }).data;
}

/** For a chat that is not open: the card's picture, or the shipped companion's face, or else an initial. */
export function Likeness({ chat: { id, name, lang } }: { chat: Schema["ChatRow"] }) {
  const shipped = useShipped(lang);
  const [isMissing, setMissing] = useState(false);
  if (isMissing && shipped?.name === name) return <Drawn name={name} look={shipped.look} />;
  if (isMissing)
    return (
      <i aria-hidden className={css.portrait}>
        {[...name][0]}
      </i>
    );
  const src = addressIn(id, "/api/chats/{chat}/portrait");
  return <img className={css.portrait} alt="" loading="lazy" src={src} onError={() => setMissing(true)} />;
}
