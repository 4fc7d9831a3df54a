// The choice that a story waits for, as a hand of cards. Put aside, it leaves a reminder.

import { Signpost } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Schema } from "../api/client";
import { useCast } from "../cast";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import { useWatching } from "./context";
import en from "./en.json";
import css from "./Gate.module.css";
import zh from "./zh.json";

/** The id of the gate that has been put aside. It is kept above the views, so that it stays aside in all of them. */
export type Aside = { aside: string | null; setAside: (gate: string | null) => void };
type Props = Aside & { gate: Schema["OpenGate"]; onChosen?: () => unknown; children?: ReactNode };

/** The children are other things to do before choosing. */
export function Gate({ gate, aside, setAside, onChosen, children }: Props) {
  const say = useWords(en, zh);
  const { run } = useWatching();
  const { lang } = useCast().setting;
  const choose = api.useMutation("post", "/api/run/choose", { onSuccess: onChosen });

  if (aside === gate.id) {
    return (
      <div className={css.reminder}>
        <Signpost size={18} aria-hidden />
        <p lang={lang}>{gate.question}</p>
        <Button kind="seal" onClick={() => setAside(null)}>
          {say("choose")}
        </Button>
      </div>
    );
  }
  return (
    <Dialog title={say("your_choice")} onClose={() => setAside(gate.id)}>
      {/* It opens unasked, so the focus goes where a key meant for Pause cannot choose. */}
      <p className={css.question} lang={lang} tabIndex={-1}>
        {gate.question}
      </p>
      <ol className={css.cards} lang={lang}>
        {gate.options.map(({ number, name, about }) => (
          <li key={number}>
            <button
              type="button"
              disabled={choose.isPending || choose.isSuccess}
              data-chosen={!choose.isError && choose.variables?.body.option === number}
              onClick={() => choose.mutate({ params: { query: { run } }, body: { option: number } })}
            >
              <i aria-hidden>{number}</i>
              <b>{name}</b>
              <span>{about}</span>
            </button>
          </li>
        ))}
      </ol>
      <Failure error={choose.error} />
      <footer className={css.others}>
        {children}
        <Button kind="quiet" onClick={() => setAside(gate.id)}>
          {say("look_around")}
        </Button>
      </footer>
    </Dialog>
  );
}
