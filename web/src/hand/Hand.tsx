// The creator's hand: a choice of intervention, and the form for it.

import { keepPreviousData } from "@tanstack/react-query";
import { CloudLightning, Cog, Drama, Ear, Flag, Zap } from "lucide-react";
import { useId, useState } from "react";
import { api } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { useWatching } from "../run/context";
import { Field, Options } from "../ui/controls";
import { Fetched } from "../ui/states";
import { useWords } from "../words";
import { ActForm } from "./ActForm";
import en from "./en.json";
import css from "./Hand.module.css";
import { OutOfTime } from "./OutOfTime";
import { RuleForm } from "./RuleForm";
import { WeatherForm } from "./WeatherForm";
import { WordsForm } from "./WordsForm";
import zh from "./zh.json";

const KINDS = [
  ["whisper", Ear],
  ["event", Zap],
  ["weather", CloudLightning],
  ["goal", Flag],
  ["rule", Cog],
  ["act", Drama],
] as const;
type Kind = (typeof KINDS)[number][0];

export function Hand() {
  const { status, isLive } = useWatching();
  const isOver = status.doing === "ended";
  return (
    <div className={css.hand}>
      {(isOver || !isLive) && <OutOfTime />}
      {!isOver && <Forms />}
    </div>
  );
}

function Forms() {
  const say = useWords(en, zh);
  const { setting } = useCast();
  const { run, frame, selected, select } = useWatching();
  const group = useId();
  const [kind, setKind] = useState<Kind>("whisper");
  const [drafts, setDrafts] = useState<Partial<Record<Kind, string>>>({});
  // Settled once, so that a death does not send a half-written whisper to somebody else.
  const [first] = useState(frame.scene.figures.find(({ alive }) => alive)?.id ?? setting.people[0]?.id ?? "");
  const who = selected ?? first;
  const offered = api.useQuery(
    "get",
    "/api/hand",
    { params: { query: { run, who } } },
    { placeholderData: keepPreviousData },
  );
  const draft = {
    text: drafts[kind] ?? "",
    setText: (text: string) => setDrafts((kept) => ({ ...kept, [kind]: text })),
  };

  return (
    <>
      <div role="radiogroup" aria-label={say("kinds")} className={css.kinds}>
        {KINDS.map(([id, Icon]) => (
          <label key={id}>
            <input type="radio" name={group} checked={id === kind} onChange={() => setKind(id)} />
            <Icon size={18} aria-hidden />
            {say(id)}
          </label>
        ))}
      </div>
      <p className={css.about}>{say(`${kind}_about`)}</p>
      {(kind === "whisper" || kind === "act") && (
        <div className={css.whom}>
          <FaceOf who={who} size={44} />
          <Field label={say(kind === "act" ? "who_acts" : "to_whom")}>
            <select value={who} onChange={(event) => select(event.target.value)}>
              <Options of={setting.people} />
            </select>
          </Field>
        </div>
      )}
      {kind === "act" ? (
        <ActForm key={who} who={who} />
      ) : kind === "weather" ? (
        <Fetched query={offered}>{({ weathers }) => <WeatherForm weathers={weathers} />}</Fetched>
      ) : kind === "rule" ? (
        <Fetched query={offered}>{(data) => <RuleForm {...draft} offered={data} onChange={offered.refetch} />}</Fetched>
      ) : (
        <WordsForm key={kind} {...draft} kind={kind} who={who} offered={offered.data} />
      )}
    </>
  );
}
