// The timeline of a run that can be played, forked and checkpointed.

import { BookmarkPlus, GitFork, SkipForward } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { api } from "../api/client";
import { dayOf, timeOf } from "../clock";
import { usePhrasing } from "../phrasing";
import { useWatching } from "../run/context";
import { Button, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import { Scrubber } from "./Scrubber";
import css from "./Timeline.module.css";
import { useMarks } from "./useMarks";
import zh from "./zh.json";

type Props = { seq: number; clock: number; isReplaying: boolean; setReplaying: (isReplaying: boolean) => void };
type Asking = { at: number; clock: number; onClose: () => void };

export function Timeline({ seq, clock, isReplaying, setReplaying }: Props) {
  const say = useWords(en, zh);
  const { run, status, frame, isLive, seek } = useWatching();
  const [asking, ask] = useState<{ about: "fork" | "checkpoint"; at: number; clock: number }>();
  const inRun = { params: { query: { run } } };
  const play = api.useMutation("post", "/api/run/play");
  const pause = api.useMutation("post", "/api/run/pause");
  const setSpeed = api.useMutation("post", "/api/run/speed");
  const isPlaying = ["playing", "thinking", "waiting"].includes(status.doing);
  const checkpoints = status.checkpoints.map((kept) => ({ ...kept, text: kept.name, kind: "checkpoint" as const }));
  const here = { at: frame.seq, clock: frame.scene.clock };
  const failed = [play, pause, setSpeed].sort((one, other) => other.submittedAt - one.submittedAt)[0]?.error;

  function toggle() {
    if (!isLive) return setReplaying(!isReplaying);
    if (status.doing !== "ended") return (isPlaying ? pause : play).mutate(inRun);
    seek(1);
    setReplaying(true);
  }

  // A run that went on unseen would go on spending, and would move the slider under the hand.
  function scrub(to: number) {
    if (isPlaying && isLive && !pause.isPending && status.seats.length === 0) pause.mutate(inRun);
    seek(to);
  }

  return (
    <>
      <Failure error={failed} />
      <Scrubber
        {...{ seq, clock }}
        last={Math.max(status.seq, seq)}
        marks={[...useMarks(), ...checkpoints]}
        onSeek={scrub}
        isRunning={isLive ? isPlaying : isReplaying}
        isReplay={!isLive || status.doing === "ended"}
        onToggle={toggle}
        speed={status.speed}
        onSpeed={(speed) => setSpeed.mutate({ ...inRun, body: { speed } })}
      >
        <Button icon={SkipForward} label={say("present")} disabled={isLive} onClick={() => seek(null)} />
        <Button icon={BookmarkPlus} label={say("checkpoint")} onClick={() => ask({ about: "checkpoint", ...here })} />
        <Button icon={GitFork} label={say("fork")} onClick={() => ask({ about: "fork", ...here })}>
          <span className={css.wide}>{say("fork")}</span>
        </Button>
      </Scrubber>
      {asking?.about === "fork" && <Fork {...asking} onClose={() => ask(undefined)} />}
      {asking?.about === "checkpoint" && <Checkpoint {...asking} onClose={() => ask(undefined)} />}
    </>
  );
}

function Fork({ at, clock, onClose }: Asking) {
  const say = useWords(en, zh);
  const { run, status } = useWatching();
  const [, navigate] = useLocation();
  const [edited, setEdited] = useState(false);
  const fork = api.useMutation("post", "/api/fork", { onSuccess: (made) => navigate(`/run/${made.run}`) });
  return (
    <Dialog title={say("fork_title", { day: dayOf(clock), time: timeOf(clock) })} onClose={onClose}>
      <p>{say("fork_about")}</p>
      {status.world && (
        <label>
          <input type="checkbox" checked={edited} onChange={(event) => setEdited(event.target.checked)} />{" "}
          {say("edited")}
        </label>
      )}
      <Failure error={fork.error} />
      <Button
        kind="seal"
        icon={GitFork}
        disabled={fork.isPending}
        onClick={() => fork.mutate({ params: { query: { run } }, body: { at, edited } })}
      >
        {say("make_fork")}
      </Button>
    </Dialog>
  );
}

function Checkpoint({ at, clock, onClose }: Asking) {
  const say = useWords(en, zh);
  const { run } = useWatching();
  const [name, setName] = useState("");
  const save = api.useMutation("post", "/api/save", { onSuccess: onClose });
  const usual = usePhrasing().when(clock);
  return (
    <Dialog title={say("checkpoint")} onClose={onClose}>
      <p>{say("checkpoint_about")}</p>
      <form
        className={css.naming}
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate({ params: { query: { run } }, body: { at, name: name.trim() || usual } });
        }}
      >
        <Field label={say("name")}>
          <input value={name} maxLength={200} placeholder={usual} onChange={(event) => setName(event.target.value)} />
        </Field>
        <Button type="submit" kind="seal" disabled={save.isPending}>
          {say("save")}
        </Button>
      </form>
      <Failure error={save.error} />
    </Dialog>
  );
}
