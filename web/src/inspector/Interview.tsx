// Questions put to the character from outside the story, at the moment on screen.

import { type FormEvent, useState } from "react";
import { api, type Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { Failure, Loading } from "../ui/states";
import { type Language, useLanguage } from "../words";
import en from "./en.json";
import css from "./Interview.module.css";
import { Cited, Meta, Note, useSay, When } from "./parts";
import zh from "./zh.json";

const STARTERS = ["starter_plans", "starter_trust", "starter_secret"] as const;
const WORDS: Record<Language, typeof en> = { en, zh };

type Turn = { number: number; question: string; seq: number; clock: number; answer: Schema["InterviewAnswer"] };

export function Interview({ who }: { who: string }) {
  const say = useSay();
  const { run, frame } = useWatching();
  const { nameOf, setting } = useCast();
  const [question, setQuestion] = useState("");
  const [wantsModel, setWantsModel] = useState(false);
  const [turns, setTurns] = useState<Turn[]>([]);
  const model = api.useQuery("get", "/api/interview/model").data?.name;
  const asking = api.useMutation("post", "/api/agent/{id}/interview");
  const isForeign = useLanguage().lang !== setting.lang;
  const label = say("question", { name: nameOf(who) });

  async function ask(asked: string) {
    if (asking.isPending) return;
    const moment = { seq: frame.seq, clock: frame.scene.clock };
    const answer = await asking
      .mutateAsync({
        params: { path: { id: who }, query: { run, at: moment.seq } },
        body: { question: asked, voice: model && wantsModel ? "model" : "built-in" },
      })
      .catch(() => null);
    if (!answer) return;
    setTurns((earlier) => [{ number: earlier.length, question: asked, ...moment, answer }, ...earlier]);
    setQuestion((typed) => (typed === asked ? "" : typed));
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (question.trim()) ask(question);
  }

  return (
    <>
      <form className={css.form} onSubmit={submit}>
        <div>
          <input
            aria-label={label}
            placeholder={label}
            maxLength={500}
            value={question}
            onChange={(event) => setQuestion(event.target.value)}
          />
          <Button type="submit" kind="seal" disabled={!question.trim()}>
            {say("send")}
          </Button>
        </div>
        <div className={css.starters} lang={setting.lang}>
          {STARTERS.map((key) => (
            <button key={key} type="button" onClick={() => ask(WORDS[setting.lang][key])}>
              {WORDS[setting.lang][key]}
            </button>
          ))}
        </div>
        {model && (
          <label>
            <input type="checkbox" checked={wantsModel} onChange={(event) => setWantsModel(event.target.checked)} />
            {say("use_model", { model })}
          </label>
        )}
        <Note>
          {say("changes_nothing")} {say(model && wantsModel ? "model_is_metered" : "built_in_answers")}{" "}
          {isForeign && say(`ask_in_${setting.lang}`)}
        </Note>
      </form>
      <Failure error={asking.error} />
      {asking.isPending && <Loading />}
      <ol className={css.turns} aria-live="polite">
        {turns.map(({ number, question, seq, clock, answer }) => (
          <li key={number}>
            <p className={css.question}>{question}</p>
            <div className={css.answer}>
              <FaceOf who={who} size={30} />
              <p lang={setting.lang}>{answer.text}</p>
            </div>
            <Meta>
              <When seq={seq} clock={clock} />
              {say(`voice_${answer.voice}`)}
            </Meta>
            {answer.memories.length > 0 && <Cited memories={answer.memories} />}
          </li>
        ))}
      </ol>
    </>
  );
}
