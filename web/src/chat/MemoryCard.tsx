// One memory, with all that the user can do to it.

import { Brain, Check, Pencil, Pin, PinOff, Trash2, X } from "lucide-react";
import { useState } from "react";
import { api, http, type Schema } from "../api/client";
import { Button, Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure, Fetched } from "../ui/states";
import { useChange, useChat } from "./context";
import css from "./Memory.module.css";
import { Editor, Note, Row } from "./parts";
import shared from "./parts.module.css";
import type { Memory } from "./records";
import { useSay } from "./say";

export function MemoryCard({ memory, isInTalk = false }: { memory: Memory; isInTalk?: boolean }) {
  const say = useSay();
  const params = { path: { chat: useChat().id, memory: memory.id } };
  const [doing, setDoing] = useState<"editing" | "deleting">();
  const change = useChange((body: Schema["MemoryChange"]) =>
    http.PATCH("/api/chats/{chat}/memories/{memory}", { params, body }),
  );
  const to = (deed: Schema["MemoryChange"]["do"]) => () => change.mutate({ do: deed });
  const { text, standing, is_pinned } = memory;
  const older = Object.entries(memory.replaces);
  function close() {
    setDoing(undefined);
    change.reset();
  }

  return (
    <fieldset className={css.memory} aria-label={text} data-standing={standing} disabled={change.isPending}>
      {isInTalk && (
        <small>
          <Brain size={13} aria-hidden /> {say("remember_this")}
        </small>
      )}
      {doing === "editing" ? (
        <Editor
          text={text}
          error={change.error}
          onSave={(text) => change.mutate({ text }, { onSuccess: close })}
          onClose={close}
        />
      ) : (
        <>
          <p>{text}</p>
          {older.map(([id, text]) => (
            <Note key={id}>{say("would_replace", { text })}</Note>
          ))}
          <div className={css.deeds}>
            {standing !== "confirmed" && (
              <Button icon={Check} onClick={to("confirm")}>
                {say("confirm")}
              </Button>
            )}
            {older.length > 0 && <Button onClick={to("keep_both")}>{say("keep_both")}</Button>}
            <span>
              {standing !== "rejected" && <Button kind="quiet" icon={X} label={say("reject")} onClick={to("reject")} />}
              <Button
                kind="quiet"
                icon={is_pinned ? PinOff : Pin}
                label={say(is_pinned ? "unpin" : "pin")}
                onClick={to(is_pinned ? "unpin" : "pin")}
              />
              <Button kind="quiet" icon={Pencil} label={say("edit")} onClick={() => setDoing("editing")} />
              <Button kind="quiet" icon={Trash2} label={say("delete")} onClick={() => setDoing("deleting")} />
            </span>
          </div>
          <Failure error={change.error} />
        </>
      )}
      {doing === "deleting" && <Erasing params={params} onClose={close} />}
    </fieldset>
  );
}

function Erasing({ params, onClose }: { params: { path: { chat: string; memory: number } }; onClose: () => void }) {
  const say = useSay();
  const preview = api.useQuery("get", "/api/chats/{chat}/memories/{memory}/erasure", { params }, { gcTime: 0 });
  const erase = useChange<void>(() => http.DELETE("/api/chats/{chat}/memories/{memory}", { params }));
  const listed = (lines: string[]) => (
    <ul className={css.doomed}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
  return (
    <Dialog title={say("erase_title")} onClose={onClose}>
      <Fetched query={preview}>
        {({ lines, files, notice }) => (
          <div className={shared.stack}>
            <p>{say("erase_about")}</p>
            {listed(lines)}
            {files.length > 0 && <Heading>{say("erase_files")}</Heading>}
            {files.length > 0 && listed(files)}
            <p className={css.notice}>{notice}</p>
            <Failure error={erase.error} />
            <Row>
              <Button onClick={onClose}>{say("cancel")}</Button>
              <Button kind="seal" disabled={!erase.isIdle && !erase.isError} onClick={() => erase.mutate()}>
                {say("erase")}
              </Button>
            </Row>
          </div>
        )}
      </Fetched>
    </Dialog>
  );
}
