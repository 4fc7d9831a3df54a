// What the board's panels share: their frame, a forager's name and the words.

import { type CSSProperties, type ReactNode, useId } from "react";
import { colourOf } from "../../art/look";
import { FaceOf, useCast } from "../../cast";
import { useWords } from "../../words";
import en from "./en.json";
import css from "./parts.module.css";
import zh from "./zh.json";

export const useSay = () => useWords(en, zh);

/** A style that sets `--own` to a forager's colour. */
export function useTint() {
  const { actorOf } = useCast();
  return (who: string) => ({ "--own": colourOf(who, actorOf(who)?.look) }) as CSSProperties;
}

type PanelProps = { area: string; title: string; about?: string; children: ReactNode };

export function Panel({ area, title, about, children }: PanelProps) {
  const id = useId();
  return (
    <section className={css.panel} style={{ gridArea: area }} aria-labelledby={id}>
      <header>
        <h3 id={id}>{title}</h3>
        {about && <p>{about}</p>}
      </header>
      {children}
    </section>
  );
}

/** Takes the height that its panel has left, and scrolls. */
export function Scroll({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <figure className={css.scroll} aria-label={label} tabIndex={0}>
      {children}
    </figure>
  );
}

export function Who({ id }: { id: string }) {
  return (
    <span className={css.who} style={useTint()(id)}>
      <FaceOf who={id} size={18} />
      {useCast().nameOf(id)}
    </span>
  );
}

/** Stands for the name. The faces are all alike, so the ring of colour tells who it is. */
export function Portrait({ id, size = 20 }: { id: string; size?: number }) {
  const name = useCast().nameOf(id);
  return (
    <span className={css.portrait} style={useTint()(id)} role="img" aria-label={name} title={name}>
      <FaceOf who={id} size={size} />
    </span>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={css.note}>{children}</p>;
}
