// Two things to try on a tribe: taking a member away, and cutting its communication.

import { Cable, Unplug, UserMinus } from "lucide-react";
import { useState } from "react";
import { api, type Schema } from "../api/client";
import { FaceOf } from "../cast";
import { useWatching } from "../run/context";
import { Button, Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import { Legacy } from "./Legacy";
import css from "./Tribe.module.css";
import zh from "./zh.json";

type Props = { present: Schema["Day"]; onDone: (day: Schema["Day"]) => void; onClose: () => void };

export function Demonstrations({ present, onDone, onClose }: Props) {
  const say = useWords(en, zh);
  const params = { query: { run: useWatching().run } };
  const [who, setWho] = useState<string | null>(null);
  const remove = api.useMutation("post", "/api/tribe/remove", { onSuccess: onDone });
  const cut = api.useMutation("post", "/api/tribe/cut", { onSuccess: onDone });
  const chosen = present.foragers.find(({ id }) => id === who);
  const isOver = present.ending !== null;

  function pick(id: string | null) {
    remove.reset();
    setWho(id);
  }

  return (
    <Dialog title={say("demonstrations")} onClose={onClose}>
      {isOver && <p>{say("too_late")}</p>}
      <section className={css.demonstration}>
        <Heading>{say("remove_title")}</Heading>
        <p>{say("remove_about")}</p>
        <div className={css.members}>
          {present.foragers.map(({ id, name, present }) => (
            <Button key={id} aria-pressed={id === who} disabled={isOver && present} onClick={() => pick(id)}>
              <FaceOf who={id} size={40} dead={!present} />
              {present ? name : <s>{name}</s>}
            </Button>
          ))}
        </div>
        {chosen?.present && (
          <div className={css.confirm}>
            <p role="status">{say("remove_sure", { name: chosen.name })}</p>
            <Button onClick={() => pick(null)}>{say("keep")}</Button>
            <Button
              kind="seal"
              icon={UserMinus}
              disabled={remove.isPending}
              onClick={() => remove.mutate({ params, body: { who: chosen.id } })}
            >
              {say("remove", { name: chosen.name })}
            </Button>
          </div>
        )}
        {chosen && !chosen.present && <Legacy who={chosen.id} day={present} />}
        <Failure error={remove.error} />
      </section>
      <section className={css.demonstration}>
        <Heading>{say("cut_title")}</Heading>
        <p role="status">{say(present.cut ? "cut_watch" : "cut_about")}</p>
        <Button
          icon={present.cut ? Cable : Unplug}
          disabled={isOver}
          onClick={() => cut.isPending || cut.mutate({ params, body: { cut: !present.cut } })}
        >
          {say(present.cut ? "restore" : "cut_title")}
        </Button>
        <Failure error={cut.error} />
      </section>
    </Dialog>
  );
}
