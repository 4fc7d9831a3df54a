// The character's card: its lorebooks, copies of it, and a fresh chat with it.

import { Download, MessageCircle, Trash2 } from "lucide-react";
import { http } from "../api/client";
import { Button, Heading } from "../ui/controls";
import { Failure } from "../ui/states";
import { useChange, useChat } from "./context";
import { Pick } from "./files";
import { Note, Row, Stack } from "./parts";
import css from "./parts.module.css";
import { addressIn, asBody } from "./records";
import { useSay } from "./say";
import { useBegin } from "./useBegin";

const FORMS = { 3: ["png", "json", "charx"], 2: ["png", "json"] };

export function CardSettings() {
  const say = useSay();
  const { id, params, sheet } = useChat();
  const { name, notes, lorebooks, lore_entries } = sheet.persona;
  const afresh = useBegin(() => http.POST("/api/chats", { body: { like: id } }));
  const books = useChange((book: File | number) =>
    book instanceof File
      ? http.POST("/api/chats/{chat}/lorebooks", { params: { ...params, query: { name: book.name } }, ...asBody(book) })
      : http.DELETE("/api/chats/{chat}/lorebooks/{book}", { params: { path: { chat: id, book } } }),
  );
  return (
    <>
      <Failure error={afresh.error ?? books.error} />
      <Stack>
        {notes && <p className={css.passage}>{notes}</p>}
        <Row>
          <Button icon={MessageCircle} disabled={afresh.isPending} onClick={() => afresh.mutate()}>
            {say("new_chat")}
          </Button>
        </Row>
        <Note>{say("new_chat_about", { name })}</Note>
      </Stack>
      <Stack>
        <Heading>{say("lorebooks")}</Heading>
        <Note>{say("lorebooks_about", { count: lore_entries })}</Note>
        {Object.entries(lorebooks).map(([book, name]) => (
          <div key={book} className={css.asking}>
            <p>{name || say("unnamed")}</p>
            <Button
              kind="quiet"
              icon={Trash2}
              label={say("remove_lorebook", { name })}
              disabled={books.isPending}
              onClick={() => books.mutate(Number(book))}
            />
          </div>
        ))}
        <Row>
          <Pick onFile={books.mutate}>{say("add_lorebook")}</Pick>
        </Row>
      </Stack>
      <Stack>
        <Heading>{say("export")}</Heading>
        <Note>{say("export_about")}</Note>
        {Object.entries(FORMS).map(([spec, forms]) => (
          <Row key={spec}>
            {forms.map((form) => (
              <a
                key={form}
                className={css.download}
                download
                href={addressIn(id, "/api/chats/{chat}/card", { spec, form })}
              >
                <Download size={14} aria-hidden /> V{spec} {form.toUpperCase()}
              </a>
            ))}
          </Row>
        ))}
      </Stack>
    </>
  );
}
