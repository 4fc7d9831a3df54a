// A seat's page: one character's story, stage and mind, and the panel where its player acts.

import { useQuery } from "@tanstack/react-query";
import { lazy, useEffect, useMemo, useRef, useState } from "react";
import { answer } from "../answer";
import { http, type Schema } from "../api/client";
import { type Following, useStream } from "../api/stream";
import { CastProvider, FaceOf, useCast } from "../cast";
import { SECOND } from "../clock";
import { Masthead } from "../Masthead";
import { usePhrasing } from "../phrasing";
import { Stage } from "../stage/Stage";
import { useSize } from "../stage/useSize";
import { lastWordsIn } from "../story/lastWords";
import { Story } from "../story/Story";
import { Button, Tabs } from "../ui/controls";
import { Failure, Loading } from "../ui/states";
import { useWords } from "../words";
import { CharacterCard, EndingCard } from "./Cards";
import en from "./en.json";
import { Mind } from "./Mind";
import css from "./Seat.module.css";
import { TurnPanel } from "./TurnPanel";
import zh from "./zh.json";

const PANES = ["story", "stage", "mind", "character"] as const;
/** Real time for which the stage runs on by itself. A seat is not told when the next thing is due. */
const COASTS = SECOND / 2;

const Mystery = lazy(async () => ({ default: (await import("../mystery/Mystery")).Mystery }));

function useSetting(enabled: boolean) {
  return useQuery({
    queryKey: ["setting", location.hash],
    queryFn: () => answer(http.GET("/api/setting")),
    staleTime: Infinity,
    enabled,
  });
}

/** A mystery has a page of its own, which must not open the stream. */
export function Seat() {
  const { data: setting, isFetched } = useSetting(true);
  if (!isFetched) return <Loading />;
  if (setting?.game !== "mystery") return <Streamed />;
  return (
    <CastProvider setting={setting}>
      <Mystery otherSeat={<Streamed />} />
    </CastProvider>
  );
}

function Streamed() {
  const say = useWords(en, zh);
  const following = useStream();
  const { sitting, refusal, offline } = following;
  const setting = useSetting(!!sitting && !offline);

  if (refusal || !(setting.data && sitting)) {
    return (
      <div className={css.page}>
        <Masthead title={setting.data?.title ?? "Rashomon"} offline={offline} leadsHome={false} />
        <main className={css.absent}>
          {refusal ? (
            <>
              <h2>{say("no_seat")}</h2>
              <p>{say("no_seat_about")}</p>
              <Failure error={refusal} />
            </>
          ) : setting.error ? (
            <Failure error={setting.error} retry={setting.refetch} />
          ) : (
            <Loading />
          )}
        </main>
      </div>
    );
  }
  return (
    <CastProvider setting={setting.data}>
      <Table {...following} sitting={sitting} />
    </CastProvider>
  );
}

function Table({ sitting, entries, passages, offline }: Following & { sitting: Schema["Sitting"] }) {
  const say = useWords(en, zh);
  const { when } = usePhrasing();
  const { setting, nameOf } = useCast();
  const { me, scene, clock, turn } = sitting;
  const [pane, setPane] = useState<(typeof PANES)[number]>("story");
  const [side, setSide] = useState<"mind" | "character">("mind");
  const [selected, select] = useState<string | null>(me);
  const [dismissed, dismiss] = useState<"opening" | "ending">();
  const self = scene.figures.find(({ id }) => id === me);
  const isOver = sitting.doing === "ended";
  const hasEnding = isOver || scene.ending !== null;
  const rate = offline ? 0 : sitting.rate;
  const time = useMemo(() => ({ clock, rate, until: clock + rate * COASTS }), [clock, rate]);
  const title = `${nameOf(me)} · ${setting.title}`;
  const sheet = hasEnding ? dismissed !== "ending" && "ending" : !dismissed && "opening";

  const foot = useRef<HTMLDivElement>(null);
  function enter() {
    dismiss("opening");
    foot.current?.focus();
  }

  useEffect(() => {
    document.title = turn ? `● ${say("your_turn")} · ${title}` : title;
  }, [turn, title, say]);

  return (
    <div className={css.page}>
      <Masthead title={setting.title} offline={offline} leadsHome={isOver}>
        <p className={css.when}>
          <b lang={setting.lang}>{scene.phase?.name}</b>
          <time>{when(clock)}</time>
        </p>
        <p className={css.me} lang={setting.lang}>
          <FaceOf who={me} size={30} dead={self?.alive === false} />
          <span>{nameOf(me)}</span>
        </p>
      </Masthead>
      <main className={css.table} data-pane={sheet ? "sheet" : pane} data-side={side}>
        <nav className={css.panes}>
          <Tabs
            label={say("panes")}
            tabs={PANES.map((id) => ({ id, label: say(id) }))}
            chosen={sheet === "opening" ? "character" : pane}
            onChoose={(id) => {
              setPane(id);
              if (sheet) dismiss(sheet);
            }}
          />
        </nav>
        <Column {...{ entries, passages }} />
        <div className={css.stage}>
          <Stage scene={scene} time={time} selected={selected} onSelect={select} />
        </div>
        {sheet && (
          <div className={css.sheet}>
            {sheet === "opening" ? (
              <CharacterCard sitting={sitting}>
                <Button kind={turn ? "plain" : "seal"} onClick={enter}>
                  {say("enter")}
                </Button>
              </CharacterCard>
            ) : (
              <EndingCard sitting={sitting} words={lastWordsIn(entries)}>
                <Button onClick={() => dismiss("ending")}>{say("look_back")}</Button>
              </EndingCard>
            )}
          </div>
        )}
        <div ref={foot} tabIndex={-1} className={css.turn}>
          {!isOver && <TurnPanel sitting={sitting} self={self} onSent={() => dismiss(dismissed ?? "opening")} />}
          {isOver && !sheet && <Button onClick={() => dismiss("opening")}>{say("show_ending")}</Button>}
        </div>
        <nav className={css.sides}>
          <Tabs
            label={say("panes")}
            tabs={(["mind", "character"] as const).map((id) => ({ id, label: say(id) }))}
            chosen={side}
            onChoose={setSide}
          />
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
        <section className={css.thoughts} aria-label={say("mind")} tabIndex={0}>
          <Mind sitting={sitting} entries={entries} />
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above */}
        <section className={css.character} aria-label={say("character")} tabIndex={0}>
          <CharacterCard sitting={sitting} />
        </section>
      </main>
    </div>
  );
}

/** The turn panel squeezes the story, and must not hide the lines that the player is to answer. */
function Column({ entries, passages }: Pick<Following, "entries" | "passages">) {
  const [box, size] = useSize();
  useEffect(() => {
    const scroll = box.current?.querySelector("[tabindex]");
    if (size) scroll?.scrollTo({ top: scroll.scrollHeight });
  }, [box, size]);
  return (
    <div ref={box} className={css.story}>
      <Story entries={entries} passages={passages} inFull />
    </div>
  );
}
