// What is laid over a run before it begins, when it ends, and when something holds it up.

import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schema } from "../api/client";
import { useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { lastWordsIn } from "../story/lastWords";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useLanguage, useWords } from "../words";
import css from "./Curtain.module.css";
import { Ending, Opening } from "./cards";
import { useWatching } from "./context";
import en from "./en.json";
import zh from "./zh.json";

export function Curtain({ entries }: { entries: Schema["Entry"][] }) {
  const say = useWords(en, zh);
  const { lang } = useLanguage();
  const { run, status, frame, isLive } = useWatching();
  const { setting, nameOf } = useCast();
  const [, navigate] = useLocation();
  const [dismissed, dismiss] = useState<string>();
  const play = api.useMutation("post", "/api/run/play");
  const load = api.useMutation("post", "/api/scenario/load", { onSuccess: (state) => navigate(`/run/${state.run}`) });
  const { world, doing, waiting_for } = status;
  const { list } = usePhrasing();

  if (!isLive) return null;
  if (frame.scene.ending && dismissed !== "ending") {
    return (
      <Ending
        scene={frame.scene}
        words={lastWordsIn(entries)}
        onRead={() => navigate(`/run/${run}/report`)}
        onDismiss={() => dismiss("ending")}
      />
    );
  }
  if (doing === "paused" && status.actions === 0 && status.clock === setting.opens_at && !dismissed) {
    return (
      <Opening
        onBegin={() => play.mutate({ params: { query: { run } } })}
        onDismiss={() => dismiss("opening")}
        error={play.error ?? load.error}
      >
        {world && lang !== setting.lang && (
          <Button
            disabled={load.isPending}
            onClick={() =>
              load.mutate({ body: { name: world, lang, mind: status.gauge.model ? "model" : "instinct" } })
            }
          >
            {say("begin_in_mine")}
          </Button>
        )}
      </Opening>
    );
  }
  if (status.gate || (doing !== "waiting" && doing !== "thinking")) return null;
  return (
    <p role="status" className={css.held}>
      {doing === "thinking" ? say("thinking") : say("waiting_for", { names: list(waiting_for.map(nameOf)) })}
    </p>
  );
}

export function Notices({ error }: { error: unknown }) {
  const say = useWords(en, zh);
  const { run, status } = useWatching();
  const inRun = { params: { query: { run } } };
  const play = api.useMutation("post", "/api/run/play");
  const reseat = api.useMutation("post", "/api/run/minds", { onSuccess: () => play.mutate(inRun) });
  const shown = error || (status.doing === "halted" && (reseat.error ?? play.error ?? { detail: status.reason }));
  if (!shown) return null;
  return (
    <div className={css.notice}>
      <Failure error={shown} />
      {status.doing === "halted" && status.gauge.model && (
        <>
          <a href="#/">{say("change_model")}</a>
          <Button onClick={() => reseat.mutate({ ...inRun, body: { mind: "instinct" } })}>
            {say("go_on_built_in")}
          </Button>
        </>
      )}
    </div>
  );
}
