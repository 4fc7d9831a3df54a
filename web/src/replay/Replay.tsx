// The replay's page: the studio's stage, story, timeline and report, with nothing that needs a server.

import { Eye, Play, ScrollText } from "lucide-react";
import { useMemo, useState, useSyncExternalStore } from "react";
import { FaceOf, useCast } from "../cast";
import { Masthead } from "../Masthead";
import { Dossier } from "../report/Dossier";
import { useList } from "../report/parts";
import curtain from "../run/Curtain.module.css";
import runEn from "../run/en.json";
import page from "../run/RunPage.module.css";
import runZh from "../run/zh.json";
import { Stage } from "../stage/Stage";
import { Story } from "../story/Story";
import { Scrubber } from "../timeline/Scrubber";
import { Button, Tabs } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import { Players, Votes } from "./panels";
import css from "./Replay.module.css";
import type { Recording } from "./recording";
import { usePlayer } from "./usePlayer";
import zh from "./zh.json";

const VIEWS = ["stage", "report"] as const;
const PANELS = ["story", "cast", "game"] as const;
const wide = matchMedia("(min-width: 1100px)");

const on = (target: EventTarget, type: string) => (change: () => void) => {
  target.addEventListener(type, change);
  return () => target.removeEventListener(type, change);
};
const [onResize, onNavigate] = [on(wide, "change"), on(window, "hashchange")];
const open = (view: (typeof VIEWS)[number]) => location.assign(`#${view}`);

export function Replay({ recording }: { recording: Recording }) {
  const say = useWords(runEn, runZh);
  const { setting, nameOf } = useCast();
  const { tracks, dossier } = recording;
  const view = useSyncExternalStore(onNavigate, () => (location.hash === "#report" ? "report" : "stage"));
  const hasColumn = useSyncExternalStore(onResize, () => wide.matches) && view === "stage";
  const [track, setTrack] = useState(tracks[0]);
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("story");
  const [selected, select] = useState<string | null>(null);
  const player = usePlayer(recording, track);
  const { scene, seek } = player;
  const marks = useMemo(
    () => [
      ...recording.marks,
      ...recording.checkpoints.map((kept) => ({ ...kept, text: kept.name, kind: "checkpoint" as const })),
    ],
    [recording],
  );

  function watch(seq: number) {
    seek(seq);
    open("stage");
  }

  const panels = PANELS.filter((id) => id !== "story" || !hasColumn);
  const chosen = panels.includes(panel) ? panel : "cast";
  const story = (
    <Story
      entries={track.entries}
      passages={track.passages}
      upTo={player.isOver ? undefined : scene.clock}
      title={track.eyes ? say("as_known_to", { name: nameOf(track.eyes) }) : undefined}
    />
  );
  const contents = {
    story,
    cast: <Players scene={scene} selected={selected} onSelect={select} />,
    game: <Votes scene={scene} marks={recording.marks.filter(({ seq }) => seq <= player.reached)} onSeek={seek} />,
  };

  return (
    <div className={page.page} data-view={view}>
      <Masthead title={setting.title} leadsHome={false}>
        <nav className={`${page.views} ${css.views}`} aria-label={say("views")}>
          {VIEWS.map((id) => (
            <a key={id} href={`#${id}`} aria-current={id === view ? "page" : undefined}>
              {say(id)}
            </a>
          ))}
        </nav>
        {tracks.length > 1 && (
          <label className={page.eyes} data-believing={track.eyes !== null}>
            <Eye size={16} aria-hidden />
            <select
              aria-label={say("whose_eyes")}
              value={track.eyes ?? ""}
              onChange={({ target }) => setTrack(tracks[target.selectedIndex] ?? tracks[0])}
            >
              {tracks.map(({ eyes }) => (
                <option key={eyes} value={eyes ?? ""}>
                  {eyes ? nameOf(eyes) : say("truth")}
                </option>
              ))}
            </select>
          </label>
        )}
        <PlayedBy recording={recording} />
      </Masthead>
      <div className={page.body}>
        {hasColumn && <div className={page.column}>{story}</div>}
        <main key={view} className={page.main}>
          {view === "report" ? (
            <Dossier dossier={dossier} onSeek={watch} />
          ) : (
            <>
              <Stage
                scene={scene}
                mistakes={player.mistakes}
                time={player.time}
                selected={selected}
                onSelect={select}
              />
              <Card player={player} ending={dossier.report.ending.text} />
            </>
          )}
        </main>
        {view === "stage" && (
          <aside className={page.panels}>
            <Tabs
              label={say("panels")}
              tabs={panels.map((id) => ({ id, label: say(id) }))}
              chosen={chosen}
              onChoose={setPanel}
            >
              {contents[chosen]}
            </Tabs>
          </aside>
        )}
      </div>
      <Scrubber
        seq={player.seq}
        last={player.last}
        clock={player.time.clock}
        marks={marks}
        onSeek={seek}
        isRunning={player.isPlaying}
        isReplay={false}
        onToggle={() => {
          open("stage");
          player.toggle();
        }}
        speed={player.speed}
        onSpeed={player.setSpeed}
      />
    </div>
  );
}

function PlayedBy({ recording: { models, built_in, people } }: { recording: Recording }) {
  const [say, list] = [useWords(en, zh), useList()];
  const minds = [
    ...models.map((model) => say("model", { model })),
    ...(built_in ? [say("built_in")] : []),
    ...(people ? [say("people")] : []),
  ];
  return (
    <p className={css.playedBy}>
      <b>{say("replay")}</b> {minds.length > 0 && say("played_by", { minds: list(minds) })}
    </p>
  );
}

/** Laid over the stage before it begins, and at its end. */
function Card({ player, ending }: { player: ReturnType<typeof usePlayer>; ending: string }) {
  const [say, list] = [useWords(runEn, runZh), useList()];
  const { setting } = useCast();
  const [dismissed, dismiss] = useState<string>();
  const { isOver, isPlaying, seq, scene } = player;
  const card = isOver ? "ending" : seq === 1 && !isPlaying && "opening";
  if (!card || card === dismissed) return null;
  const winners = list(scene.winners.map(({ name }) => name));
  return (
    <section className={curtain.card}>
      <h2>{isOver && scene.ending ? say(winners ? "winner" : "the_end", { winners }) : setting.title}</h2>
      {isOver ? (
        <p lang={setting.lang}>{ending}</p>
      ) : (
        <div className={curtain.faces}>
          {setting.people.slice(0, 9).map(({ id }) => (
            <FaceOf key={id} who={id} size={40} />
          ))}
        </div>
      )}
      <footer>
        <Button kind="seal" icon={isOver ? ScrollText : Play} onClick={isOver ? () => open("report") : player.toggle}>
          {say(isOver ? "read_report" : "begin")}
        </Button>
        <Button onClick={() => dismiss(card)}>{say("dismiss")}</Button>
      </footer>
    </section>
  );
}
