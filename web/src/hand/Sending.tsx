// The frame of every intervention's form: the engine's reading as one types, the button, and what came of it.

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { People } from "../game/Ballots";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Hand.module.css";
import { give, type Order } from "./orders";
import zh from "./zh.json";

const SETTLES = 350;
/** People move, so whom an event would reach goes stale. */
const REREAD = 5000;

type Props = { order: Order | null; label: string; onSent: () => void; children: ReactNode };

export function Sending({ order, label, onSent, children }: Props) {
  const say = useWords(en, zh);
  const { run, status } = useWatching();
  const written = JSON.stringify(order);
  const settled = useSettled(written);
  const reading = useQuery({
    queryKey: ["reading", run, settled],
    queryFn: () => give(JSON.parse(settled), { run, preview: true }),
    enabled: settled !== "null",
    placeholderData: keepPreviousData,
    refetchInterval: order?.route === "/api/event" && status.doing === "playing" && REREAD,
    gcTime: 0,
  });
  const [done, setDone] = useState<Schema["Touch"]>();
  const sending = {
    mutationFn: (sent: Order) => give(sent, { run, preview: false }),
    onSuccess(touch: Schema["Touch"]) {
      setDone(touch);
      onSent();
    },
  };
  const [send, anyway] = [useMutation(sending), useMutation(sending)];
  const isCurrent = order !== null && settled === written && !reading.isPlaceholderData;
  const read = order && settled !== "null" && !reading.error ? reading.data : undefined;
  const isLost = isCurrent && read?.understood === false;
  const refusal = JSON.stringify(send.variables) === written && !isLost ? send.error : null;

  return (
    <form
      className={css.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (order && !isLost && !send.isPending) send.mutate(order);
      }}
    >
      {children}
      <div aria-live="polite" className={css.live}>
        {read && (
          <section className={css.reading} data-stale={!isCurrent} data-lost={!read.understood}>
            <h4>{say(read.understood ? "reading" : "not_understood")}</h4>
            {read.understood ? <Lines touch={read} /> : <p>{say("not_understood_about")}</p>}
          </section>
        )}
      </div>
      <Failure error={(order && reading.error) || refusal || (isLost && anyway.error)} />
      <footer>
        {isLost && (
          <Button
            disabled={anyway.isPending}
            onClick={() => anyway.mutate({ ...order, body: { ...order.body, words_only: true } } as Order)}
          >
            {say("anyway")}
          </Button>
        )}
        <Button kind="seal" type="submit" disabled={!order || isLost || send.isPending}>
          {label}
        </Button>
      </footer>
      {done && !order && (
        <Receipt>
          <Lines touch={done} />
        </Receipt>
      )}
    </form>
  );
}

export function Receipt({ children }: { children: ReactNode }) {
  const say = useWords(en, zh);
  const { status } = useWatching();
  return (
    <section role="status" className={css.receipt}>
      <h4>
        <Check size={14} aria-hidden /> {say("done")}
      </h4>
      {children}
      {status.doing === "paused" && <small>{say("play_to_see")}</small>}
    </section>
  );
}

export function Lines({ touch }: { touch: Schema["Touch"] }) {
  return (
    <>
      <ul lang={useCast().setting.lang}>
        {[...new Set(touch.lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {touch.reached.length > 0 && <People ids={touch.reached} />}
    </>
  );
}

function useSettled(value: string): string {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const waiting = setTimeout(() => settle(value), SETTLES);
    return () => clearTimeout(waiting);
  }, [value]);
  return settled;
}
