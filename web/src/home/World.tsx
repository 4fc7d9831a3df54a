// One world's card: its playbill, or its faults. One's own follows its files as they are saved.

import { Eye, Play, SlidersHorizontal } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { api, type Schema } from "../api/client";
import { PLAYER } from "../seat/taking";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useLanguage } from "../words";
import { Faults } from "./Faults";
import { StartDialog } from "./StartDialog";
import { useSay } from "./say";
import { useStart } from "./useStart";
import css from "./World.module.css";

const Poster = lazy(async () => ({ default: (await import("./Poster")).Poster }));

type Props = { entry: Schema["WorldEntry"]; added?: "made" | "copied"; onSetUpModel: () => void };

export function World({ entry, added, onSetUpModel }: Props) {
  const say = useSay();
  const { lang } = useLanguage();
  const { name } = entry;
  const own = entry.origin !== "shipped";
  const card = api.useQuery(
    "get",
    "/api/worlds/{name}",
    { params: { path: { name }, query: { lang } } },
    { refetchInterval: own && 1000, placeholderData: (before) => before },
  );
  const start = useStart(card.data?.playbill?.game);
  const [choosing, setChoosing] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!added || card.isPending) return;
    item.current?.focus({ preventScroll: true });
    item.current?.scrollIntoView({ block: "nearest" });
  }, [added, card.isPending]);

  const { playbill, faults = [], fault_count = 0, notes = [] } = card.data ?? {};
  const isMystery = playbill?.game === "mystery";
  const title = playbill?.title ?? entry.label;
  return (
    <li ref={item} className={css.world} tabIndex={-1} aria-label={title} data-faulty={fault_count > 0}>
      {!fault_count && (
        <div className={css.poster}>
          <Suspense>{playbill && <Poster playbill={playbill} />}</Suspense>
          {own && <span>{say("yours")}</span>}
        </div>
      )}
      <div className={css.bill}>
        {!card.isPending && <h3>{title}</h3>}
        {card.isPending && <p role="status">{say("reading")}</p>}
        {!card.data && <Failure error={card.error} retry={card.refetch} />}
        {fault_count > 0 && <Faults faults={faults} count={fault_count} />}
        {playbill && (
          <>
            <small>
              {say(playbill.people === 1 ? "person" : "people", { count: playbill.people })} ·{" "}
              {say(playbill.places === 1 ? "place" : "places", { count: playbill.places })}
            </small>
            <p className={css.premise}>
              {playbill.premise || playbill.cast.map((actor) => actor.name).join(say("comma"))}
            </p>
            <footer>
              <Button
                icon={SlidersHorizontal}
                aria-label={say("set_up_it", { title })}
                onClick={() => setChoosing(true)}
              >
                {say("set_up")}
              </Button>
              <Button
                kind="seal"
                icon={isMystery ? Play : Eye}
                aria-label={say(isMystery ? "play_now_it" : "watch_it", { title })}
                disabled={start.isPending}
                onClick={() => start.mutate({ name, lang, mind: "instinct", seat: isMystery ? PLAYER : undefined })}
              >
                {say(start.isPending ? "starting" : isMystery ? "play_now" : "watch")}
              </Button>
            </footer>
            <Failure error={start.error} />
          </>
        )}
      </div>
      {own && (
        <div className={css.source}>
          <p>{say(added ?? "watched")}</p>
          <code>{entry.path}</code>
          {added === "copied" && (
            <p>
              {say("watch_original")} <code>rashomon serve PATH</code>
            </p>
          )}
          {notes.length > 0 && (
            <details>
              <summary>{say("notes", { count: notes.length })}</summary>
              {[...new Set(notes)].map((note) => (
                <p key={note}>{note}</p>
              ))}
            </details>
          )}
        </div>
      )}
      {choosing && playbill && (
        <StartDialog name={name} playbill={playbill} onSetUpModel={onSetUpModel} onClose={() => setChoosing(false)} />
      )}
    </li>
  );
}
