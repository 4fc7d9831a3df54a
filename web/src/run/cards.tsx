// The paper cards that are laid over the stage before a story begins, and when it has ended.

import { Play, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import css from "./Curtain.module.css";
import en from "./en.json";
import zh from "./zh.json";

type OpeningProps = { onBegin: () => void; onDismiss: () => void; error?: unknown; children?: ReactNode };

/** The children are other ways to begin. */
export function Opening({ onBegin, onDismiss, error, children }: OpeningProps) {
  const say = useWords(en, zh);
  const { setting } = useCast();
  return (
    <section className={css.card}>
      <h2>{setting.title}</h2>
      <div className={css.faces}>
        {setting.people.slice(0, 9).map(({ id }) => (
          <FaceOf key={id} who={id} size={40} />
        ))}
      </div>
      <footer>
        <Button kind="seal" icon={Play} onClick={onBegin}>
          {say("begin")}
        </Button>
        {children}
        <Button onClick={onDismiss}>{say("dismiss")}</Button>
      </footer>
      <Failure error={error} />
    </section>
  );
}

type EndingProps = { scene: Schema["Scene"]; words?: string; onRead: () => void; onDismiss: () => void };

/** A replay may stop short of any ending. */
export function Ending({ scene: { ending, winners }, words, onRead, onDismiss }: EndingProps) {
  const say = useWords(en, zh);
  const { outcome } = usePhrasing();
  const { setting } = useCast();
  return (
    <section className={css.card} role="status">
      <h2>{ending ? outcome(winners) : setting.title}</h2>
      <p lang={setting.lang}>{words}</p>
      <footer>
        <Button kind="seal" icon={ScrollText} onClick={onRead}>
          {say("read_report")}
        </Button>
        <Button onClick={onDismiss}>{say("dismiss")}</Button>
      </footer>
    </section>
  );
}
