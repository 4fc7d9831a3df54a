// The replay's page: the studio's stage, story, timeline and report, with nothing that needs a server.

import { useMemo, useState, useSyncExternalStore } from "react";
import { useCast } from "../cast";
import game from "../game/Game.module.css";
import { OpenVote, Phases, Votes } from "../game/Proceedings";
import { Masthead } from "../Masthead";
import { usePhrasing } from "../phrasing";
import { Dossier } from "../report/Dossier";
import cast from "../run/CastPanel.module.css";
import { CastRows } from "../run/CastRows";
import { Ending, Opening } from "../run/cards";
import runEn from "../run/en.json";
import { Eyes, House, listenTo, type Panel } from "../run/layout";
import page from "../run/RunPage.module.css";
import runZh from "../run/zh.json";
import { Stage } from "../stage/Stage";
import { Scrubber } from "../timeline/Scrubber";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Replay.module.css";
import type { Recording } from "./recording";
import { usePlayer } from "./usePlayer";
import zh from "./zh.json";

const VIEWS = ["stage", "report"] as const;
const onNavigate = listenTo(window, "hashchange");
const open = (view: (typeof VIEWS)[number]) => location.assign(`#${view}`);

export function Replay({ recording }: { recording: Recording }) {
  const say = useWords(runEn, runZh);
  const { setting, nameOf } = useCast();
  const { tracks, dossier } = recording;
  const view = useSyncExternalStore(onNavigate, () => (location.hash === "#report" ? "report" : "stage"));
  const [track, setTrack] = useState(tracks[0]);
  const [panel, setPanel] = useState<Panel>("story");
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

  const rowOf = (who: string) => ({
    "aria-pressed": who === selected,
    onClick: () => select(who === selected ? null : who),
  });
  const panels = {
    cast: (
      <div className={`${cast.cast} ${css.cast}`}>
        <CastRows scene={scene} opened={selected} buttonOf={rowOf} />
      </div>
    ),
    game: (
      <div className={game.game}>
        <Phases scene={scene} />
        <OpenVote ballots={scene.ballots} />
        <Votes marks={recording.marks} upTo={player.reached.seq} onSeek={seek} />
      </div>
    ),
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
          <Eyes
            eyes={track.eyes}
            among={tracks.flatMap(({ eyes }) => (eyes ? { id: eyes, name: nameOf(eyes) } : []))}
            onChoose={(who) => setTrack(tracks.find(({ eyes }) => eyes === who) ?? tracks[0])}
          />
        )}
        <PlayedBy recording={recording} />
      </Masthead>
      <House
        key={view}
        eyes={track.eyes}
        story={{ entries: track.entries, passages: track.passages, upTo: player.reached.time }}
        isStage={view === "stage"}
        panels={view === "stage" && panels}
        chosen={panel}
        onChoose={setPanel}
      >
        {view === "report" ? (
          <Dossier dossier={dossier} onSeek={watch} />
        ) : (
          <>
            <Stage scene={scene} mistakes={player.mistakes} time={player.time} selected={selected} onSelect={select} />
            <Card player={player} ending={dossier.report.ending.text} />
          </>
        )}
      </House>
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
  const [say, { list }] = [useWords(en, zh), usePhrasing()];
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
  const [dismissed, dismiss] = useState<string>();
  const { isOver, isPlaying, seq, scene } = player;
  const card = isOver ? "ending" : seq === 1 && !isPlaying && "opening";
  if (!card || card === dismissed) return null;
  if (!isOver) return <Opening onBegin={player.toggle} onDismiss={() => dismiss(card)} />;
  return <Ending scene={scene} words={ending} onRead={() => open("report")} onDismiss={() => dismiss(card)} />;
}
