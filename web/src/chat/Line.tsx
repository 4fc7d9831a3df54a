// One message of either side, which can be reworded in place.

import { Eraser, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { http, type Schema } from "../api/client";
import { Button } from "../ui/controls";
import { useChange, useChat } from "./context";
import { Prose } from "./Prose";
import { Editor } from "./parts";
import type { Message } from "./records";
import { useSay } from "./say";
import css from "./Talk.module.css";

type Props = { message: Message; citations?: Schema["Citation"][]; children?: (onEdit: () => void) => ReactNode };

/** Its children are its buttons. With none, it has just the one to edit it. */
export function Line({ message, citations, children }: Props) {
  const say = useSay();
  const { id } = useChat();
  const [isEditing, setEditing] = useState(false);
  const edit = useChange((text: string) =>
    http.PUT("/api/chats/{chat}/messages/{message}", {
      params: { path: { chat: id, message: message.id } },
      body: { text },
    }),
  );
  const open = () => setEditing(true);
  function close() {
    setEditing(false);
    edit.reset();
  }

  if (isEditing && !message.is_erased)
    return (
      <Editor
        text={message.text}
        error={edit.error}
        onSave={(text) => edit.mutate(text, { onSuccess: close })}
        onClose={close}
      />
    );
  const marks = [
    message.by !== "user" && message.by !== "model" && say(`by_${message.by}`),
    message.is_edited && say("edited"),
    message.is_cut_short && say("cut_short"),
  ].filter(Boolean);
  return (
    <>
      {message.is_erased ? (
        <p className={css.erased}>
          <Eraser size={14} aria-hidden /> {say("erased")}
        </p>
      ) : (
        <Prose text={message.text} citations={citations} />
      )}
      <div className={css.under}>
        {children?.(open) ??
          (message.is_erased || <Button kind="quiet" icon={Pencil} label={say("edit_yours")} onClick={open} />)}
        {!message.is_erased && marks.length > 0 && <small>{marks.join(" · ")}</small>}
      </div>
    </>
  );
}
