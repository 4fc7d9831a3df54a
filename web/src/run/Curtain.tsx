// What is laid over a run before it begins, when it ends, and when something holds it up.

import { Play, ScrollText } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useLanguage, useWords } from "../words";
import css from "./Curtain.module.css";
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
  const { ending, winners } = frame.scene;
  const { world, doing, waiting_for } = status;
  const names = (ids: string[]) => new Intl.ListFormat(lang).format(ids);

  if (!isLive) return null;
  if (ending && dismissed !== "ending") {
    return (
      <section className={css.card} role="status">
        <h2>{winners.length ? say("winner", { winners: names(winners.map(({ name }) => name)) }) : say("the_end")}</h2>
        <p lang={setting.lang}>{entries.findLast(({ type }) => type === "ended")?.lines[0]?.text}</p>
        <footer>
          <Button kind="seal" icon={ScrollText} onClick={() => navigate(`/run/${run}/report`)}>
            {say("read_report")}
          </Button>
          <Button onClick={() => dismiss("ending")}>{say("dismiss")}</Button>
        </footer>
      </section>
    );
  }
  if (doing === "paused" && status.actions === 0 && status.clock === setting.opens_at && !dismissed) {
    return (
      <section className={css.card}>
        <h2>{setting.title}</h2>
        <div className={css.faces}>
          {setting.people.slice(0, 9).map(({ id }) => (
            <FaceOf key={id} who={id} size={40} />
          ))}
        </div>
        <footer>
          <Button kind="seal" icon={Play} onClick={() => play.mutate({ params: { query: { run } } })}>
            {say("begin")}
          </Button>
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
          <Button onClick={() => dismiss("opening")}>{say("dismiss")}</Button>
        </footer>
        <Failure error={play.error ?? load.error} />
      </section>
    );
  }
  if (doing !== "waiting" && doing !== "thinking") return null;
  return (
    <p role="status" className={css.held}>
      {doing === "thinking" ? say("thinking") : say("waiting_for", { names: names(waiting_for.map(nameOf)) })}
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
        <Button onClick={() => reseat.mutate({ ...inRun, body: { mind: "instinct" } })}>{say("go_on_built_in")}</Button>
      )}
    </div>
  );
}
