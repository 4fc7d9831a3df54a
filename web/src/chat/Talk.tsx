// The exchanges so far, and the box to write the next in.

import { useRef } from "react";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { Composer } from "./Composer";
import { useChat } from "./context";
import { Exchange } from "./Exchange";
import { useSay } from "./say";
import css from "./Talk.module.css";
import { lastOf, useTurn } from "./useTurn";
import { Welcome } from "./Welcome";

export function Talk({ onEarlier }: { onEarlier: () => void }) {
  const say = useSay();
  const { sheet } = useChat();
  const turn = useTurn();
  const scroll = useRef<HTMLDivElement>(null);
  const last = turn.exchanges.at(-1);
  const isFresh = !last?.said;

  function send(text: string) {
    // The column is reversed, so that it keeps to its foot as a reply grows, and 0 is that foot.
    scroll.current?.scrollTo({ top: 0 });
    return turn.take({ kind: "say", text, after: lastOf(sheet).id });
  }

  return (
    <>
      <div ref={scroll} className={css.scroll} data-fresh={isFresh}>
        <div className={css.talk} role="log" aria-busy={turn.isBusy}>
          {sheet.earlier > 0 && <Button onClick={onEarlier}>{say("earlier", { count: sheet.earlier })}</Button>}
          {turn.exchanges.map((exchange) => (
            <Exchange key={exchange.id} exchange={exchange} turn={exchange === last ? turn : undefined} />
          ))}
          {isFresh && <Welcome />}
        </div>
      </div>
      <footer className={css.foot}>
        <Failure error={turn.error} />
        <Composer isBusy={turn.isBusy} onSend={send} onStop={turn.stop} />
        <p>{say("not_real")}</p>
      </footer>
    </>
  );
}
