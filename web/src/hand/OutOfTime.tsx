// Says that the hand acts on the present, when the moment on screen is past or the story is over.

import { History } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client";
import { timeOf } from "../clock";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Hand.module.css";
import zh from "./zh.json";

export function OutOfTime() {
  const say = useWords(en, zh);
  const { run, status, frame, isLive, seek } = useWatching();
  const [goingTo, ask] = useState<{ seq: number; time: string }>();
  const goBack = api.useMutation("post", "/api/go_back", {
    onSuccess() {
      ask(undefined);
      seek(null);
    },
  });
  const isOver = status.doing === "ended";
  return (
    <section className={css.outOfTime}>
      <p>{say(isOver ? "over" : "past")}</p>
      {!isLive && (
        <footer>
          {!isOver && <Button onClick={() => seek(null)}>{say("to_present")}</Button>}
          <Button kind="quiet" icon={History} onClick={() => ask({ seq: frame.seq, time: timeOf(frame.scene.clock) })}>
            {say("go_back")}
          </Button>
        </footer>
      )}
      {goingTo && (
        <Dialog title={say("go_back_to", { time: goingTo.time })} onClose={() => ask(undefined)}>
          <p>{say("go_back_about")}</p>
          <Failure error={goBack.error} />
          <Button
            kind="seal"
            disabled={goBack.isPending}
            onClick={() => goBack.mutate({ params: { query: { run } }, body: { to: goingTo.seq, kind: "rollback" } })}
          >
            {say("go_back_yes")}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
