// The moments that take the whole screen: the premise, a loop's end, its entry in the archive, and the ending.

import { type ReactNode, useEffect, useRef } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { timeOf } from "../clock";
import { Button } from "../ui/controls";
import { Entry } from "./Archive";
import { Beats } from "./Beats";
import css from "./Interlude.module.css";
import { Leave, Resets } from "./Resets";
import { useSay } from "./say";
import type { Game, Moment } from "./useGame";
import { Watch } from "./Watch";

type Props = { game: Game; sheet: Schema["Sheet"]; moment: Moment };

export function Interlude({ game, sheet, moment }: Props) {
  const say = useSay();
  const { title, premise, lang } = useCast().setting;
  const screen = { kind: moment.kind, onClose: game.goOn };

  if (moment.kind === "premise")
    return (
      <Screen {...screen} label={title} onward={say("wake")}>
        <Watch clock={sheet.began} />
        <h2 lang={lang}>{title}</h2>
        <p className={css.prose} lang={lang}>
          {premise}
        </p>
        <ul className={css.rules}>
          <li data-mark="◷">{say("rule_time")}</li>
          {sheet.most_points !== null && <li data-mark="●">{say("rule_points", { most: sheet.most_points })}</li>}
          <li data-mark="✦">{say("rule_untried")}</li>
        </ul>
      </Screen>
    );
  if (moment.kind === "record")
    return (
      <Screen {...screen} label={say("archive")} onward={say("wake_again")}>
        <Watch clock={sheet.began} from={moment.loop.ended} />
        <Entry loop={moment.loop} />
        <p className={css.aside}>{say("kept", { time: timeOf(sheet.began) })}</p>
      </Screen>
    );
  const { ending } = sheet;
  if (!ending) {
    const { number = 0, ended = 0 } = sheet.archive.at(-1) ?? {};
    return (
      <Screen {...screen} label={say("loop_over", { number })} onward={say("go_on")}>
        <time className={css.struck}>{timeOf(ended)}</time>
        <p className={css.aside}>{say("loop_over", { number })}</p>
        <Beats beats={moment.beats} />
      </Screen>
    );
  }
  const verdict = say(ending.won ? "won" : "lost");
  return (
    <Screen {...screen} kind={ending.won ? "won" : "lost"} label={verdict} onward={say("look_back")}>
      <Beats beats={moment.beats.filter(({ kind }) => kind !== "ending")} />
      <h2>{verdict}</h2>
      <p className={css.prose} lang={lang}>
        {ending.text}
      </p>
      <p className={css.aside}>{say("tally", { loops: sheet.loop, clues: sheet.clues.length })}</p>
      <details className={css.again}>
        <summary>{say("resets")}</summary>
        <Resets game={game} />
      </details>
      <Leave />
    </Screen>
  );
}

type ScreenProps = { kind: string; label: string; onward: string; onClose: () => void; children: ReactNode };

function Screen({ kind, label, onward, onClose, children }: ScreenProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={css.screen}
      data-moment={kind}
      aria-label={label}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus, and must scroll by keyboard */}
      <div className={css.scroll} tabIndex={0}>
        <div>{children}</div>
      </div>
      <Button kind={kind === "won" || kind === "lost" ? "plain" : "seal"} data-onward onClick={onClose}>
        {onward}
      </Button>
    </dialog>
  );
}
