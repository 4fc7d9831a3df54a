// Makes one character do one of the things that are open to it.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer } from "../answer";
import { api, http } from "../api/client";
import { useCast } from "../cast";
import { useWatching } from "../run/context";
import { ActPicker, actName, chosenAmong, type Picked } from "../seat/ActPicker";
import { Button, Field } from "../ui/controls";
import { Empty, Failure, Fetched } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Hand.module.css";
import { Receipt } from "./Sending";
import zh from "./zh.json";

export function ActForm({ who }: { who: string }) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const { run, at, isLive, status } = useWatching();
  const [picked, pick] = useState<Picked>(null);
  const [words, setWords] = useState("");
  const [done, setDone] = useState("");
  const acts = useQuery({
    queryKey: ["acts", run, who, isLive ? at : status.actions],
    queryFn: () => answer(http.GET("/api/hand/acts", { params: { query: { run, who } } })),
    placeholderData: keepPreviousData,
  });
  const act = api.useMutation("post", "/api/scenario/{action}");
  const chosen = chosenAmong(acts.data?.choices ?? [], picked);

  function order() {
    if (!chosen || act.isPending) return;
    const targets = acts.data?.keys[chosen.verb]?.map((key, index) => [key, chosen.targets[index]]) ?? [];
    // No target can have a key with a space in it, so this one is free for the actor.
    const body = { "the actor": who, ...Object.fromEntries(targets), ...(chosen.speech && { words }) };
    function onSuccess() {
      if (chosen) setDone(actName(chosen));
      pick(null);
      setWords("");
    }
    act.mutate({ params: { query: { run }, path: { action: chosen.verb } }, body }, { onSuccess });
  }

  return (
    <form
      className={css.form}
      onSubmit={(event) => {
        event.preventDefault();
        order();
      }}
    >
      <Fetched query={acts}>
        {({ choices }) =>
          choices.length ? (
            <div className={css.acts}>
              <ActPicker choices={choices} picked={picked} onPick={pick} />
            </div>
          ) : (
            <Empty>{say("no_acts", { name: nameOf(who) })}</Empty>
          )
        }
      </Fetched>
      {chosen?.speech && (
        <Field label={say("their_words")}>
          <input className={css.words} maxLength={500} value={words} onChange={(e) => setWords(e.target.value)} />
        </Field>
      )}
      <Failure error={act.error} />
      <footer>
        <Button kind="seal" type="submit" disabled={!chosen || act.isPending}>
          {say("act_send")}
        </Button>
      </footer>
      {done && !picked && (
        <Receipt>
          <p>{say("acted", { name: nameOf(who), act: done })}</p>
        </Receipt>
      )}
    </form>
  );
}
