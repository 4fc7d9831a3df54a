// A mystery's page: the clock above, the scene and its dialogue, and the notebook beside them or behind a tab.

import { Archive as Box, MessagesSquare, RotateCcw, Search } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { Button } from "../ui/controls";
import { Failure, Loading } from "../ui/states";
import { Archive } from "./Archive";
import { Board } from "./Board";
import { Dialogue } from "./Dialogue";
import { Hud, tensionOf } from "./Hud";
import { Interlude } from "./Interlude";
import { Moves } from "./Moves";
import css from "./Mystery.module.css";
import { Places } from "./Places";
import { Leave, Resets } from "./Resets";
import { Scene } from "./Scene";
import { useSay } from "./say";
import { type Game, useGame } from "./useGame";

const PANES = [
  ["scene", MessagesSquare],
  ["clues", Search],
  ["archive", Box],
  ["resets", RotateCcw],
] as const;

export function Mystery({ otherSeat }: { otherSeat: ReactNode }) {
  const say = useSay();
  const { setting } = useCast();
  const game = useGame();
  const page = useAboveKeyboard();
  const sheet = game.upshot?.sheet;
  if (game.isOtherSeat) return otherSeat;
  return (
    <div ref={page} className={css.page}>
      <title>{setting.title}</title>
      {sheet ? (
        <Table key={game.wakings} game={game} sheet={sheet} />
      ) : game.open.error ? (
        <div className={css.absent}>
          <Failure error={game.open.error} retry={() => game.open.mutate()} />
          <Link href="/">{say("leave")}</Link>
        </div>
      ) : (
        <Loading />
      )}
      {sheet && game.moment && <Interlude key={game.moment.kind} game={game} sheet={sheet} moment={game.moment} />}
    </div>
  );
}

function Table({ game, sheet }: { game: Game; sheet: Schema["Sheet"] }) {
  const say = useSay();
  const [pane, setPane] = useState<(typeof PANES)[number][0]>("scene");
  const [picked, pick] = useState<{ id: string; turn: string }>();
  const [cluesSeen, setCluesSeen] = useState(sheet.clues.length);
  if (pane === "clues" && cluesSeen !== sheet.clues.length) setCluesSeen(sheet.clues.length);
  const around = [...sheet.people, ...sheet.things, ...sheet.holding];
  // It lasts for one turn, or it would hide what that turn has opened up.
  const focus = around.find(({ id }) => id === picked?.id && sheet.turn === picked.turn);
  const onFocus = (id?: string) => pick(id && id !== focus?.id ? { id, turn: sheet.turn } : undefined);
  const unseen = sheet.clues.length - cluesSeen;

  return (
    <main
      className={css.table}
      data-pane={pane}
      data-tension={tensionOf(sheet)}
      data-turn={sheet.turn}
      aria-busy={game.isBusy}
    >
      <Hud sheet={sheet} />
      <div className={css.world}>
        <Scene sheet={sheet} focus={focus?.id} onFocus={onFocus} answering={answering(game, sheet)?.id} />
        <Places sheet={sheet} game={game} />
      </div>
      <div className={css.talk}>
        {/* It is read from its first line once an interlude is over. */}
        <Dialogue key={String(!game.moment)} sheet={sheet} game={game} answering={answering(game, sheet)} />
        {sheet.ending ? (
          <Button kind="seal" className={css.again} onClick={game.showEnding}>
            {say("show_ending")}
          </Button>
        ) : (
          <Moves sheet={sheet} game={game} focus={focus} onFocus={onFocus} />
        )}
      </div>
      <nav className={css.panes} aria-label={say("panes")}>
        {PANES.map(([id, Icon]) => (
          <button key={id} type="button" data-pane={id} aria-current={id === pane} onClick={() => setPane(id)}>
            <Icon size={18} aria-hidden />
            {say(id)}
            {id === "clues" && unseen > 0 && <b>+{unseen}</b>}
          </button>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <section key={pane} className={css.notebook} aria-label={say(pane === "scene" ? "clues" : pane)} tabIndex={0}>
        {pane === "archive" ? (
          <Archive sheet={sheet} />
        ) : pane === "resets" ? (
          <>
            <Resets game={game} />
            <Leave />
          </>
        ) : (
          <Board sheet={sheet} />
        )}
      </section>
    </main>
  );
}

function answering({ act }: Game, { people }: Schema["Sheet"]) {
  return act.isPending ? people.find(({ id }) => id === act.variables.targets?.[0]) : undefined;
}

/** Safari lays its keyboard over the page, and shrinks only the visual viewport. */
function useAboveKeyboard() {
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = window.visualViewport;
    if (!view) return;
    const listening = new AbortController();
    const fit = () => {
      const isZoomed = view.scale > 1.01;
      page.current?.style.setProperty("height", isZoomed ? null : `${view.height}px`);
      page.current?.style.setProperty("top", isZoomed ? null : `${view.offsetTop}px`);
    };
    for (const event of ["resize", "scroll"]) view.addEventListener(event, fit, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return page;
}
