// The box that the user writes in. What is refused comes back to it.

import { SendHorizontal, Square } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";
import { Button } from "../ui/controls";
import { useChat } from "./context";
import { isComposing } from "./parts";
import { useSay } from "./say";
import css from "./Talk.module.css";

type Props = { isBusy: boolean; onSend: (text: string) => Promise<boolean>; onStop: () => void };

export function Composer({ isBusy, onSend, onStop }: Props) {
  const say = useSay();
  const [typed, setTyped] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const label = say("write_to", { name: useChat().sheet.persona.name });

  async function send() {
    if (isBusy || !typed.trim()) return;
    setTyped("");
    box.current?.focus();
    if (!(await onSend(typed))) setTyped((since) => [typed, since].filter(Boolean).join("\n"));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={css.composer}>
      <textarea
        ref={box}
        rows={1}
        aria-label={label}
        placeholder={label}
        enterKeyHint="send"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      {isBusy ? (
        <Button icon={Square} onClick={onStop}>
          {say("stop")}
        </Button>
      ) : (
        <Button kind="seal" icon={SendHorizontal} label={say("send")} disabled={!typed.trim()} onClick={send} />
      )}
    </div>
  );
}
