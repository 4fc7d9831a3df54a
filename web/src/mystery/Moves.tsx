// What the player can do next: suggestions, words of their own, and the game's question when those are unclear.

import { SendHorizontal, X } from "lucide-react";
import { type FormEvent, type MouseEvent, useState } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import css from "./Moves.module.css";
import { actOf, bare, isIdle, untriedFirst } from "./news";
import notebook from "./notebook.module.css";
import { isAWalk } from "./Places";
import { useSay } from "./say";
import type { Attempt, Game } from "./useGame";

type Suggestion = Schema["Suggestion"];
type Props = { sheet: Schema["Sheet"]; game: Game; focus?: Schema["Sight"]; onFocus: (id?: string) => void };

export function Moves({ sheet, game, focus, onFocus }: Props) {
  const say = useSay();
  const { lang } = useCast().setting;
  const [words, setWords] = useState("");
  const [final, askFirst] = useState<Suggestion>();
  const { question, options, unclear } = game.upshot ?? {};

  function send(attempt: Attempt) {
    if (game.isBusy) return;
    game.act.mutate(attempt, {
      // Whatever was not understood stays, to be put right.
      onSuccess: (next) => setWords((typed) => (typed.trim() === attempt.words ? (next.unclear ?? "") : typed)),
    });
  }

  function take({ verb, targets }: Suggestion) {
    askFirst(undefined);
    send({ verb, targets, words: question && options?.length ? unclear : "" });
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
        onClick={() => (each.ends_story ? askFirst(each) : take(each))}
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
      {final && (
        <Dialog title={bare(final.label)} onClose={() => askFirst(undefined)}>
          <p>{say("ends_story")}</p>
          <div className={notebook.buttons}>
            <Button onClick={() => askFirst(undefined)}>{say("cancel")}</Button>
            <Button kind="seal" data-sure onClick={() => take(final)}>
              {say("go_ahead")}
            </Button>
          </div>
        </Dialog>
      )}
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
  const { label, brief, costs } = suggestion;
  const isNew = suggestion.is_new && !isIdle(suggestion);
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
      <span>{isBrief ? brief : label}</span>
      {costs > 0 && <em>{"●".repeat(costs)}</em>}
    </button>
  );
}
