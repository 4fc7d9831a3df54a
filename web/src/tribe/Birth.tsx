// What is laid over a tribe's views before its first day.

import { Play } from "lucide-react";
import { Chibi } from "../art/Chibi";
import { useCast } from "../cast";
import curtain from "../run/Curtain.module.css";
import { Button } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Tribe.module.css";
import zh from "./zh.json";

const APART = 74;

export function Birth({ onBegin, onDismiss }: { onBegin: () => void; onDismiss: () => void }) {
  const say = useWords(en, zh);
  const { title, premise, people, lang } = useCast().setting;
  return (
    <div className={css.veil}>
      <section className={curtain.card}>
        <svg className={css.newborn} viewBox={`0 -112 ${people.length * APART} 120`} aria-hidden="true">
          {people.map(({ id, look }, index) => (
            <g key={id} transform={`translate(${(index + 0.5) * APART})`}>
              <Chibi id={id} look={look} />
            </g>
          ))}
        </svg>
        <h2 lang={lang}>{title}</h2>
        <p lang={lang}>{premise}</p>
        <footer>
          <Button autoFocus kind="seal" icon={Play} onClick={onBegin}>
            {say("begin")}
          </Button>
          <Button onClick={onDismiss}>{say("look_first")}</Button>
        </footer>
      </section>
    </div>
  );
}
