// The choices before a run: who plays, in which language, and the scenario's own parameters.

import { type FormEvent, type ReactNode, useState } from "react";
import { api, type Schema } from "../api/client";
import { Face } from "../art/Face";
import { PLAYER } from "../seat/taking";
import { Button, Field, Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { type Language, useLanguage } from "../words";
import en from "./en.json";
import css from "./forms.module.css";
import { Parameter } from "./Parameter";
import { useSay } from "./say";
import { useStart } from "./useStart";
import zh from "./zh.json";

type Props = { name: string; playbill: Schema["Playbill"]; onSetUpModel: () => void; onClose: () => void };

export function StartDialog({ name, playbill, onSetUpModel, onClose }: Props) {
  const say = useSay();
  const [lang, setLang] = useState(useLanguage().lang);
  const [seed, setSeed] = useState("");
  const [chosenMind, setMind] = useState<string>();
  const isMystery = playbill.game === "mystery";
  const [seat, setSeat] = useState(isMystery ? PLAYER : undefined);
  const [parameters, setParameters] = useState<Record<string, unknown>>({});
  const setup = api.useQuery("get", "/api/model").data;
  const mind = chosenMind ?? (setup?.ready ? "model" : "instinct");
  const start = useStart(playbill.game);
  const { title, cast } = playbill;
  // Only the creator is asked at a gate, so a seat with nobody watching would wait there for ever.
  const unasked = playbill.parameters.filter((each) => seat && each.is_a_gate && each.default === null);
  const settled = { ...parameters };
  for (const gate of unasked) settled[gate.name] ??= gate.choices[0];
  const lacksModel = mind === "model" && !setup?.ready;

  function begin(event: FormEvent) {
    event.preventDefault();
    start.mutate({ name, lang, mind, seat, parameters: settled, seed: seed ? Number(seed) : null });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form className={css.form} onSubmit={begin}>
        {playbill.premise && <p className={css.premise}>{playbill.premise}</p>}
        <fieldset className={css.choices}>
          <legend>{say("your_part")}</legend>
          <Choice
            group="part"
            checked={!seat}
            onChoose={() => setSeat(undefined)}
            about={say(isMystery ? "watch_spoils" : "watch_about")}
          >
            {say("watch")}
          </Choice>
          <Choice
            group="part"
            checked={!!seat}
            onChoose={() => setSeat(isMystery ? PLAYER : cast[0]?.id)}
            about={say("play_about")}
          >
            {say("play")}
          </Choice>
        </fieldset>
        {seat && !isMystery && (
          <fieldset className={css.cast} aria-label={say("character")}>
            {cast.map(({ id, name, look }) => (
              <label key={id}>
                <input type="radio" name="seat" checked={seat === id} onChange={() => setSeat(id)} />
                <Face id={id} look={look} size={44} />
                {name}
              </label>
            ))}
          </fieldset>
        )}
        <fieldset className={css.choices}>
          <legend>{say(seat ? "others_minds" : "minds")}</legend>
          <Choice
            group="mind"
            checked={mind !== "model"}
            onChoose={() => setMind("instinct")}
            about={say("built_in_about")}
          >
            {say("built_in")}
          </Choice>
          <Choice
            group="mind"
            checked={mind === "model"}
            onChoose={() => setMind("model")}
            about={setup ? (setup.ready ?? say("no_model")) : "…"}
          >
            {say("the_model")}
          </Choice>
        </fieldset>
        {mind === "model" && setup && (
          <p className={css.notice}>
            <span>
              {!setup.ready
                ? say("model_first")
                : setup.form.budget == null
                  ? say("no_budget")
                  : say("budget_is", { budget: setup.form.budget })}
            </span>
            <Button onClick={onSetUpModel}>{say("model_settings")}</Button>
          </p>
        )}
        <div className={css.pair}>
          <Field label={say("story_language")}>
            <select value={lang} onChange={(event) => setLang(event.target.value as Language)}>
              <option value="en">{en.own_language}</option>
              <option value="zh">{zh.own_language}</option>
            </select>
          </Field>
          <Field label={say("seed")}>
            <input
              type="number"
              min={0}
              max={Number.MAX_SAFE_INTEGER}
              placeholder={say("random")}
              value={seed}
              onChange={(event) => setSeed(event.target.value)}
            />
          </Field>
        </div>
        {playbill.parameters.length > 0 && <Heading>{say("parameters")}</Heading>}
        {unasked.length > 0 && <p className={css.notice}>{say("gates_beforehand")}</p>}
        {playbill.parameters.map((parameter) => (
          <Parameter
            key={parameter.name}
            parameter={parameter}
            cast={cast}
            value={settled[parameter.name]}
            mayAsk={!seat}
            onChange={(value) => setParameters({ ...parameters, [parameter.name]: value })}
          />
        ))}
        <footer>
          <Failure error={start.error} />
          <Button
            kind="seal"
            type="submit"
            aria-label={say("begin_it", { title })}
            disabled={start.isPending || lacksModel}
          >
            {say(start.isPending ? "starting" : "begin")}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

type ChoiceProps = { group: string; checked: boolean; onChoose: () => void; about: string; children: ReactNode };

function Choice({ group, checked, onChoose, about, children }: ChoiceProps) {
  return (
    <label>
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <b>{children}</b>
      <small>{about}</small>
    </label>
  );
}
