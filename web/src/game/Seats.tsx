// Gives characters to people and programs, and takes them back.

import { Armchair } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { useWatching } from "../run/context";
import { Button, Field, Heading, Options, Tag } from "../ui/controls";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Game.module.css";
import zh from "./zh.json";

export function Seats() {
  const say = useWords(en, zh);
  const { setting, nameOf } = useCast();
  const { run, status } = useWatching();
  const [chosen, choose] = useState<string>();
  const [copied, setCopied] = useState<string>();
  const give = api.useMutation("post", "/api/seats");
  const takeBack = api.useMutation("delete", "/api/seats/{who}");
  const free = setting.people.filter(({ id }) => !status.seats.includes(id));
  const next = (free.find(({ id }) => id === chosen) ?? free[0])?.id;
  const invite = (who: string) => give.mutate({ params: { query: { run } }, body: { who } });
  const made = give.data && status.seats.includes(give.data.who) ? give.data : null;
  return (
    <section>
      <Heading>{say("seats")}</Heading>
      <small>{say("seats_about")}</small>
      {status.seats.map((who) => (
        <p key={who} className={css.row}>
          <FaceOf who={who} />
          <span>
            {nameOf(who)} {status.waiting_for.includes(who) && <Tag tone="truth">{say("turn")}</Tag>}
          </span>
          <Button kind="quiet" onClick={() => invite(who)}>
            {say("new_link")}
          </Button>
          <Button kind="quiet" onClick={() => takeBack.mutate({ params: { query: { run }, path: { who } } })}>
            {say("take_back")}
          </Button>
        </p>
      ))}
      {made && (
        <>
          <Field label={say("link_for", { name: nameOf(made.who) })} hint={say("link_about")}>
            <input readOnly value={made.link} onFocus={(event) => event.target.select()} />
          </Field>
          <p className={css.row}>
            <a href={made.link} target="_blank" rel="noreferrer">
              {say("open")}
            </a>
            {navigator.clipboard && (
              <Button onClick={() => navigator.clipboard.writeText(made.link).then(() => setCopied(made.link))}>
                {say(copied === made.link ? "copied" : "copy")}
              </Button>
            )}
          </p>
        </>
      )}
      {next && (
        <p className={css.row}>
          <select aria-label={say("character")} value={next} onChange={(event) => choose(event.target.value)}>
            <Options of={free} />
          </select>
          <Button icon={Armchair} disabled={give.isPending} onClick={() => invite(next)}>
            {say("give")}
          </Button>
        </p>
      )}
      <Failure error={give.error ?? takeBack.error} />
    </section>
  );
}
