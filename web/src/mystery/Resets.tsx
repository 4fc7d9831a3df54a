// The four ways to begin again, and the way out.

import { House, Languages } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import shared from "../en.json";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useLanguage, useWords } from "../words";
import sharedZh from "../zh.json";
import css from "./notebook.module.css";
import { Part } from "./Part";
import { useSay } from "./say";
import type { Game, Reset } from "./useGame";

const KINDS: Reset[] = ["soft", "chapter", "forget", "developer"];

export function Resets({ game }: { game: Game }) {
  const say = useSay();
  const [asking, ask] = useState<Reset>();
  function reset(kind: Reset) {
    ask(undefined);
    game.reset.mutate(kind);
  }
  return (
    <>
      <Part title={say("resets")} about={say("resets_about")}>
        {KINDS.map((kind) => (
          <li key={kind}>
            <button
              type="button"
              className={css.reset}
              data-reset={kind}
              disabled={game.isBusy}
              // A slip of the thumb must not cost what was learnt.
              onClick={() => (kind === "soft" ? reset(kind) : ask(kind))}
            >
              <b>{say(`reset_${kind}`)}</b>
              {say(`reset_${kind}_about`)}
            </button>
          </li>
        ))}
      </Part>
      <Failure error={game.reset.error} />
      {asking && (
        <Dialog title={say(`reset_${asking}`)} onClose={() => ask(undefined)}>
          <p>{say(`reset_${asking}_about`)}</p>
          <div className={css.buttons}>
            <Button onClick={() => ask(undefined)}>{say("cancel")}</Button>
            <Button kind="seal" data-sure onClick={() => reset(asking)}>
              {say("go_ahead")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Leave() {
  const say = useSay();
  const otherLanguage = useWords(shared, sharedZh)("other_language");
  const { lang, choose } = useLanguage();
  const other = lang === "zh" ? "en" : "zh";
  const [, go] = useLocation();
  return (
    <footer className={css.leave}>
      <p>{say("saved")}</p>
      <div className={css.buttons}>
        <Button icon={House} onClick={() => go("/")}>
          {say("leave")}
        </Button>
        <Button icon={Languages} lang={other} onClick={() => choose(other)}>
          {otherLanguage}
        </Button>
      </div>
    </footer>
  );
}
