// A run's page: waits for the run, then lays out the story, the stage, the panels and the timeline.

import { Download, Eye } from "lucide-react";
import { lazy, Suspense, useEffect, useState, useSyncExternalStore } from "react";
import { Link, useLocation } from "wouter";
import { addressOf, api, http, type Schema } from "../api/client";
import { type Following, useStream } from "../api/stream";
import { CastProvider, useCast } from "../cast";
import { Game } from "../game/Game";
import { Hand } from "../hand/Hand";
import { Masthead } from "../Masthead";
import { Meter } from "../meter/Meter";
import { Stage } from "../stage/Stage";
import { Story } from "../story/Story";
import { Timeline } from "../timeline/Timeline";
import { Tabs } from "../ui/controls";
import { Failure, Loading } from "../ui/states";
import { useWords } from "../words";
import { CastPanel } from "./CastPanel";
import { Curtain, Notices } from "./Curtain";
import { WatchingContext } from "./context";
import en from "./en.json";
import css from "./RunPage.module.css";
import { useMoment } from "./useMoment";
import zh from "./zh.json";

const Lineage = lazy(async () => ({ default: (await import("../lineage/Lineage")).Lineage }));
const Compare = lazy(async () => ({ default: (await import("../compare/Compare")).Compare }));
const Report = lazy(async () => ({ default: (await import("../report/Report")).Report }));

const VIEWS = ["stage", "lineage", "compare", "report"] as const;
const PANELS = ["story", "cast", "hand", "game"] as const;
const wide = matchMedia("(min-width: 1100px)");

function onResize(change: () => void) {
  wide.addEventListener("change", change);
  return () => wide.removeEventListener("change", change);
}

export function RunPage({ run, view }: { run: string; view?: string }) {
  const say = useWords(en, zh);
  const [eyes, seeThrough] = useState<string | null>(null);
  const following = useStream(run, eyes);
  const setting = api.useQuery("get", "/api/setting", { params: { query: { run } } }, { staleTime: Infinity });
  const { frame, status, refusal, offline } = following;
  const hasNews = status !== undefined;
  useEffect(() => {
    if (!hasNews) return;
    if (setting.isError) setting.refetch();
    http.POST("/api/run/open", { params: { query: { run } } }).catch(() => {});
  }, [hasNews]);

  if (refusal || !(setting.data && frame && status)) {
    return (
      <div className={css.page}>
        <Masthead title={setting.data?.title ?? "Rashomon"} offline={offline} />
        <main className={css.waiting}>
          {refusal ? <Failure error={refusal} /> : <Loading />}
          {!!refusal && <Link href="/">{say("go_home")}</Link>}
        </main>
      </div>
    );
  }
  return (
    <CastProvider setting={setting.data}>
      <Theatre
        {...following}
        {...{ run, frame, status, eyes, seeThrough }}
        view={VIEWS.find((id) => id === view) ?? "stage"}
      />
    </CastProvider>
  );
}

type TheatreProps = Following & {
  run: string;
  view: (typeof VIEWS)[number];
  frame: Schema["Frame"];
  status: Schema["Status"];
  eyes: string | null;
  seeThrough: (who: string | null) => void;
};

function Theatre({ run, view, status, eyes, seeThrough, entries, passages, offline, frame: present }: TheatreProps) {
  const say = useWords(en, zh);
  const { setting, nameOf } = useCast();
  const [, navigate] = useLocation();
  const isWide = useSyncExternalStore(onResize, () => wide.matches);
  const [panel, setPanel] = useState<(typeof PANELS)[number]>(isWide ? "cast" : "story");
  const [selected, setSelected] = useState<string | null>(null);
  const [claim, setClaim] = useState<string | null>(null);
  const moment = useMoment(run, eyes, present, status);
  const { frame, isLive, at, seek } = moment;

  const show = (id: string) => navigate(`/run/${run}/${id}`);
  function select(who: string | null) {
    setSelected(who);
    if (who && panel !== "hand") setPanel("cast");
  }
  function trace(traced: string) {
    setClaim(traced);
    show("lineage");
  }

  const hasColumn = isWide && view === "stage";
  const panels = PANELS.filter((id) => id !== "story" || !hasColumn);
  const open = panels.includes(panel) ? panel : "cast";
  const story = (
    <Story
      {...{ entries, passages }}
      upTo={isLive ? undefined : frame.scene.clock}
      title={eyes ? say("as_known_to", { name: nameOf(eyes) }) : undefined}
    />
  );

  return (
    <WatchingContext value={{ run, status, frame, isLive, at, seek, eyes, seeThrough, selected, select, trace }}>
      <div className={css.page} data-view={view}>
        <Masthead title={setting.title} offline={offline}>
          <nav className={css.views} aria-label={say("views")}>
            {VIEWS.map((id) => (
              <Link key={id} href={`/run/${run}/${id}`} aria-current={id === view ? "page" : undefined}>
                {say(id)}
              </Link>
            ))}
            <a href={addressOf("/api/export", { run })} download title={say("export")} aria-label={say("export")}>
              <Download size={16} aria-hidden />
            </a>
          </nav>
          <label className={css.eyes} data-believing={eyes !== null}>
            <Eye size={16} aria-hidden />
            <select
              aria-label={say("whose_eyes")}
              value={eyes ?? ""}
              onChange={(e) => seeThrough(e.target.value || null)}
            >
              <option value="">{say("truth")}</option>
              {setting.people.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Meter />
        </Masthead>
        <Notices error={moment.error} />
        <div className={css.body}>
          {hasColumn && <div className={css.column}>{story}</div>}
          <main className={css.main}>
            <Suspense fallback={<Loading />}>
              {view === "stage" && (
                <>
                  <Stage
                    scene={frame.scene}
                    mistakes={frame.mistakes}
                    time={moment.time}
                    selected={selected}
                    onSelect={select}
                  />
                  <Curtain entries={entries} />
                </>
              )}
              {view === "lineage" && <Lineage claim={claim} />}
              {view === "compare" && <Compare />}
              {view === "report" && <Report />}
            </Suspense>
          </main>
          {(view === "stage" || (isWide && view === "lineage")) && (
            <aside className={css.panels}>
              <Tabs
                label={say("panels")}
                tabs={panels.map((id) => ({ id, label: say(id) }))}
                chosen={open}
                onChoose={setPanel}
              >
                {{ story, cast: <CastPanel />, hand: <Hand />, game: <Game /> }[open]}
              </Tabs>
            </aside>
          )}
        </div>
        <Timeline
          seq={moment.seq}
          clock={moment.time.clock}
          isReplaying={moment.isReplaying}
          setReplaying={moment.setReplaying}
        />
      </div>
    </WatchingContext>
  );
}
