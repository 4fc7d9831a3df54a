// What the player can do next: suggestions, words of their own, and the game's question when those are unclear.

import { SendHorizontal, X } from "lucide-react";
import { type FormEvent, type MouseEvent, useState } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import css from "./Moves.module.css";
import { actOf, bare, isIdle, untriedFirst } from "./news";
import { isAWalk } from "./Places";
import { useSay } from "./say";
import type { Attempt, Game } from "./useGame";

type Suggestion = Schema["Suggestion"];
type Props = { sheet: Schema["Sheet"]; game: Game; focus?: Schema["Sight"]; onFocus: (id?: string) => void };

export function Moves({ sheet, game, focus, onFocus }: Props) {
  const say = useSay();
  const { lang } = useCast().setting;
  const [words, setWords] = useState("");
  const [unclear, setUnclear] = useState("");
  const { question, options } = game.upshot ?? {};

  function send(attempt: Attempt) {
    if (game.isBusy) return;
    game.act.mutate(attempt, {
      onSuccess({ question }) {
        if (question) setUnclear(attempt.words ?? "");
        else setWords((typed) => (typed.trim() === attempt.words ? "" : typed));
      },
    });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (words.trim()) send({ words: words.trim() });
  }

  const chips = (suggestions: Suggestion[], isBrief = false) =>
    suggestions.map((each) => (
      <Chip
        key={actOf(each)}
        suggestion={each}
        isBrief={isBrief}
        isBusy={game.isBusy}
        onClick={() => send({ verb: each.verb, targets: each.targets, words: question ? unclear : "" })}
      />
    ));
  const offered = untriedFirst(sheet.suggestions).filter((each) =>
    focus ? each.targets.includes(focus.id) : !isAWalk(each),
  );
  const toward = (id: string) => offered.filter(({ targets }) => targets[0] === id);
  const people = sheet.people.filter(({ id }) => toward(id).length);
  const others = offered.filter(({ targets }) => !people.some(({ id }) => id === targets[0]));

  return (
    <section className={css.moves} aria-label={say("moves")} onMouseDown={keepKeyboardUp}>
      {(question || focus) && (
        <header className={css.narrowed} data-question={Boolean(question)}>
          <p role="status" lang={lang}>
            {question || (
              <>
                <b>{bare(focus?.name ?? "")}</b> {focus?.about}
              </>
            )}
          </p>
          <Button
            kind="quiet"
            icon={X}
            label={say("show_all")}
            onClick={question ? game.dropQuestion : () => onFocus()}
          />
        </header>
      )}
      <div key={`${sheet.turn} ${focus?.id} ${question}`} className={css.tray} lang={lang}>
        {question && options?.length ? (
          <div>{chips(options)}</div>
        ) : (
          <>
            {sheet.points === 0 && <p>{say("no_points")}</p>}
            {focus && !offered.length && <p>{say("nothing_to_do")}</p>}
            {people.map(({ id, name }) => {
              const untried = toward(id).filter((each) => each.is_new && !isIdle(each)).length;
              return (
                <fieldset key={id} aria-label={name} data-folded={!focus}>
                  {focus?.id !== id && (
                    <button type="button" className={css.whom} onClick={() => onFocus(id)}>
                      <FaceOf who={id} size={28} />
                      {bare(name)}
                      {untried > 0 && <i title={say("untried")}>✦{untried}</i>}
                    </button>
                  )}
                  {chips(toward(id), true)}
                </fieldset>
              );
            })}
            {others.length > 0 && <div>{chips(others)}</div>}
          </>
        )}
      </div>
      <Failure error={game.act.error} />
      <form className={css.typing} onSubmit={submit}>
        <input
          value={words}
          maxLength={600}
          enterKeyHint="send"
          autoComplete="off"
          aria-label={say("type")}
          placeholder={say("type")}
          onChange={(event) => setWords(event.target.value)}
        />
        <Button
          kind="seal"
          type="submit"
          icon={SendHorizontal}
          label={say("send")}
          disabled={game.isBusy || !words.trim()}
        />
      </form>
    </section>
  );
}

/** Were it to drop as a button is pressed, the button would move from under the thumb. */
function keepKeyboardUp(event: MouseEvent) {
  if ((event.target as Element).closest("button") && document.activeElement?.matches("input")) event.preventDefault();
}

type ChipProps = { suggestion: Suggestion; isBrief: boolean; isBusy: boolean; onClick: () => void };

/** A brief one leaves out its first target, whose name is beside it. */
function Chip({ suggestion, isBrief, isBusy, onClick }: ChipProps) {
  const say = useSay();
  const { verb, name, target_names: names, costs } = suggestion;
  const isNew = suggestion.is_new && !isIdle(suggestion);
  const isAsking = verb === "ask" && names.length === 2;
  const targets = names.join(" · ");
  const label = isAsking
    ? say("ask_about", { whom: names[0] ?? "", topic: names[1] ?? "" })
    : say(verb === "chat" ? "chat_with" : "act", { verb: name, targets }).trim();
  const marks = [isNew && say("untried"), costs ? say("costs", { costs }) : say("free")].filter(Boolean).join(" · ");
  return (
    <button
      type="button"
      className={css.chip}
      data-act={actOf(suggestion)}
      data-new={isNew}
      aria-label={`${label} · ${marks}`}
      title={marks}
      aria-disabled={isBusy}
      onClick={onClick}
    >
      {isNew && <i>✦</i>}
      {isBrief && names.length > 1 ? (
        <span>
          <small>{isAsking ? say("about") : name}</small> {names.slice(1).join(" · ")}
        </span>
      ) : (
        <span>{label}</span>
      )}
      {costs > 0 && <em>{"●".repeat(costs)}</em>}
    </button>
  );
}
