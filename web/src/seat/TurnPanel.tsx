// Where the player acts. Between turns it says why nothing is asked, and keeps the draft.

import { Hand, Hourglass, Pause, Skull } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { Button, Tag } from "../ui/controls";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import { ActPicker, actName } from "./ActPicker";
import en from "./en.json";
import css from "./TurnPanel.module.css";
import { useMove } from "./useMove";
import zh from "./zh.json";

const LULLS = { waiting: Hourglass, paused: Pause, dead: Skull };
/** The key code of any key that an input method is handling. Safari gives only this for the Enter that ends one. */
const COMPOSING = 229;

type Props = { sitting: Schema["Sitting"]; self?: Schema["Figure"]; onSent: () => void };

export function TurnPanel({ sitting, self, onSent }: Props) {
  const say = useWords(en, zh);
  const { lang } = useCast().setting;
  const move = useMove(sitting.turn, onSent);
  const { turn, reading, chosen, maySpeak } = move;
  const [isGesturing, setGesturing] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const lull = sitting.doing === "paused" ? "paused" : self?.alive === false ? "dead" : "waiting";
  const Lull = LULLS[lull];
  const hasBox = turn ? maySpeak : self?.alive !== false;

  function holdEnter(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.nativeEvent.isComposing || event.keyCode === COMPOSING)) event.preventDefault();
  }

  return (
    <section className={css.panel} aria-label={say(turn ? "your_turn" : "between_turns")} data-mine={turn !== null}>
      <header aria-live="polite">
        {turn ? (
          <>
            <h2>{say("your_turn")}</h2>
            <p lang={lang}>{turn.choices.some(({ speech }) => speech) ? sitting.brief.cue : sitting.brief.phase}</p>
            {sitting.doing === "paused" && <Tag tone="truth">{say("paused_turn")}</Tag>}
          </>
        ) : (
          <>
            <Lull size={16} aria-hidden />
            <p>{say(lull)}</p>
            {lull === "waiting" && <small lang={lang}>{self?.status}</small>}
          </>
        )}
      </header>
      {turn && (
        <div className={css.choices}>
          {reading ? (
            <Reading
              {...{ reading, words: move.words, isBusy: move.isBusy, sendAs: move.sendAs }}
              takeBack={() => {
                move.takeBack();
                box.current?.focus();
              }}
            />
          ) : (
            <ActPicker key={turn.number} choices={turn.choices} picked={move.picked} onPick={move.pick} />
          )}
        </div>
      )}
      <Failure error={move.refusal} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          move.submit();
        }}
      >
        {hasBox && (isGesturing || move.gesture) && (
          <input
            className={css.gesture}
            aria-label={say("gesture")}
            placeholder={say("gesture_hint")}
            maxLength={120}
            value={move.gesture}
            onChange={(event) => move.setGesture(event.target.value)}
            onKeyDown={holdEnter}
          />
        )}
        {hasBox && (
          <>
            <input
              ref={box}
              aria-label={say("your_words")}
              placeholder={say(!turn ? "draft_hint" : chosen ? "stock_hint" : "words_hint")}
              maxLength={600}
              autoComplete="off"
              enterKeyHint="send"
              value={move.words}
              onChange={(event) => move.setWords(event.target.value)}
              onKeyDown={holdEnter}
            />
            <Button
              kind="quiet"
              icon={Hand}
              label={say("add_gesture")}
              aria-pressed={isGesturing}
              onClick={() => setGesturing(!isGesturing)}
            />
          </>
        )}
        {turn && !hasBox && <p lang={chosen && lang}>{chosen ? actName(chosen) : say("choose")}</p>}
        {turn && !reading && (
          <Button kind="seal" type="submit" disabled={!move.isReady}>
            {say(hasBox ? "say" : "confirm")}
          </Button>
        )}
      </form>
    </section>
  );
}

type ReadingProps = {
  reading: Schema["Understanding"];
  words: string;
  isBusy: boolean;
  sendAs: (reading: "as_read" | "mere_talk") => void;
  takeBack: () => void;
};

function Reading({ reading, words, isBusy, sendAs, takeBack }: ReadingProps) {
  const say = useWords(en, zh);
  const sheet = useRef<HTMLFieldSetElement>(null);
  // The sheet and not a button, so that a second Enter cannot send a lie or a guess unread.
  useEffect(() => sheet.current?.focus(), []);
  return (
    <fieldset ref={sheet} tabIndex={-1} className={css.reading} aria-label={say("reading")} disabled={isBusy}>
      <q>{words}</q>
      <h3>
        {say(reading.is_a_guess ? "guess" : "reading")} {reading.is_a_lie && <mark>{say("lie")}</mark>}
      </h3>
      <ul lang={useCast().setting.lang}>
        {[...new Set(reading.lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <footer>
        <Button kind="seal" onClick={() => sendAs("as_read")}>
          {say(reading.is_a_guess ? "yes_as_read" : "as_read")}
        </Button>
        <Button onClick={() => sendAs("mere_talk")}>{say("mere_talk")}</Button>
        <Button onClick={takeBack}>{say("take_back")}</Button>
      </footer>
    </fieldset>
  );
}
