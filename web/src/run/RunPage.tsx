// A run's page: waits for the run, then lays out the story, the stage, the panels and the timeline.

import { lazy, Suspense, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { api, http, type Schema } from "../api/client";
import { type Following, useStream } from "../api/stream";
import { CastProvider, useCast } from "../cast";
import { Game } from "../game/Game";
import { Hand } from "../hand/Hand";
import { Masthead } from "../Masthead";
import { Meter } from "../meter/Meter";
import { Stage } from "../stage/Stage";
import { Timeline } from "../timeline/Timeline";
import { isTribes, TRIBE_VIEWS } from "../tribe/views";
import { Failure, Loading } from "../ui/states";
import { useWords } from "../words";
import { CastPanel } from "./CastPanel";
import { Curtain, Notices } from "./Curtain";
import { WatchingContext } from "./context";
import { Export } from "./Export";
import en from "./en.json";
import { Gate } from "./Gate";
import { Eyes, House, type Panel, useIsWide } from "./layout";
import css from "./RunPage.module.css";
import { useMoment } from "./useMoment";
import zh from "./zh.json";

const Lineage = lazy(async () => ({ default: (await import("../lineage/Lineage")).Lineage }));
const Compare = lazy(async () => ({ default: (await import("../compare/Compare")).Compare }));
const Report = lazy(async () => ({ default: (await import("../report/Report")).Report }));
const Tribe = lazy(async () => ({ default: (await import("../tribe/Tribe")).Tribe }));
const Threshold = lazy(async () => ({ default: (await import("../mystery/Threshold")).Threshold }));

const VIEWS = ["stage", "lineage", "compare", "report"] as const;
/** The first is the default. */
const viewsOf = ({ game }: Schema["Setting"]) => (game === "tribe" ? ([...TRIBE_VIEWS, ...VIEWS] as const) : VIEWS);

/** On a phone the views may scroll sideways, and a neighbour in sight shows that they do. */
function centre(link: HTMLAnchorElement | null) {
  const row = link?.parentElement;
  row?.scrollTo({ left: (link?.offsetLeft ?? 0) - row.offsetLeft - row.clientWidth / 3 });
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
  if (setting.data.game === "mystery" && !view) return <Threshold run={run} setting={setting.data} />;
  const views = viewsOf(setting.data);
  return (
    <CastProvider setting={setting.data}>
      <Theatre
        {...following}
        {...{ run, frame, status, eyes, seeThrough }}
        view={views.find((id) => id === view) ?? views[0]}
      />
    </CastProvider>
  );
}

type TheatreProps = Following & {
  run: string;
  view: ReturnType<typeof viewsOf>[number];
  frame: Schema["Frame"];
  status: Schema["Status"];
  eyes: string | null;
  seeThrough: (who: string | null) => void;
};

function Theatre({ run, view, status, eyes, seeThrough, entries, passages, offline, frame: present }: TheatreProps) {
  const say = useWords(en, zh);
  const { setting } = useCast();
  const [, navigate] = useLocation();
  const isWide = useIsWide();
  const [panel, setPanel] = useState<Panel>(isWide ? "cast" : "story");
  const [selected, setSelected] = useState<string | null>(null);
  const [claim, setClaim] = useState<string | null>(null);
  const [aside, setAside] = useState<string | null>(null);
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

  const hasPanels = view === "stage" || (isWide && view === "lineage");
  return (
    <WatchingContext value={{ run, status, frame, isLive, at, seek, eyes, seeThrough, selected, select, trace }}>
      <div className={css.page} data-view={view}>
        <Masthead title={setting.title} offline={offline}>
          <nav className={css.views} aria-label={say("views")}>
            <div>
              {viewsOf(setting).map((id) => (
                <Link
                  key={id}
                  href={`/run/${run}/${id}`}
                  aria-current={id === view ? "page" : undefined}
                  ref={id === view ? centre : undefined}
                >
                  {say(id)}
                </Link>
              ))}
            </div>
            <Export />
          </nav>
          {!isTribes(view) && <Eyes eyes={eyes} among={setting.people} onChoose={seeThrough} />}
          <Meter />
        </Masthead>
        <Notices error={moment.error} />
        {isTribes(view) ? (
          <Suspense fallback={<Loading />}>
            <Tribe {...{ view, aside, setAside }} />
          </Suspense>
        ) : (
          <>
            {status.gate && <Gate key={status.gate.id} gate={status.gate} {...{ aside, setAside }} />}
            <House
              eyes={eyes}
              story={{
                entries,
                passages,
                upTo: isLive ? undefined : frame.time,
                undone: eyes || !frame.undone.length ? undefined : frame.undone,
              }}
              isStage={view === "stage"}
              panels={hasPanels && { cast: <CastPanel />, hand: <Hand />, game: <Game /> }}
              chosen={panel}
              onChoose={setPanel}
            >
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
            </House>
            <Timeline
              seq={moment.seq}
              clock={moment.time.clock}
              isReplaying={moment.isReplaying}
              setReplaying={moment.setReplaying}
            />
          </>
        )}
      </div>
    </WatchingContext>
  );
}
