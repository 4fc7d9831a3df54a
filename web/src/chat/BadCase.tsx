// Keeps an exchange for the persona's evaluation, with what a good reply would be.

import type { FormEvent } from "react";
import { http } from "../api/client";
import { Button, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useChange, useChat } from "./context";
import { Note, Row } from "./parts";
import css from "./parts.module.css";
import { useSay } from "./say";

export function BadCase({ exchange, onClose }: { exchange: number; onClose: () => void }) {
  const say = useSay();
  const { params } = useChat();
  const flag = useChange((form: FormData) => {
    const lines = (name: string) => String(form.get(name)).match(/\S(.*\S)?/g) ?? [];
    const body = { exchange, note: String(form.get("note")), has: lines("has"), lacks: lines("lacks") };
    return http.POST("/api/chats/{chat}/bad-cases", { params, body });
  });
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    flag.mutate(new FormData(event.currentTarget));
  }
  return (
    <Dialog title={say("bad_case")} onClose={onClose}>
      {flag.isSuccess ? (
        <p role="status">{say("bad_case_saved")}</p>
      ) : (
        <form className={css.stack} onSubmit={submit}>
          <Note>{say("bad_case_about")}</Note>
          <Field label={say("bad_note")}>
            <input name="note" maxLength={500} />
          </Field>
          <Field label={say("bad_has")} hint={say("one_a_line")}>
            <textarea className={css.growing} name="has" />
          </Field>
          <Field label={say("bad_lacks")} hint={say("one_a_line")}>
            <textarea className={css.growing} name="lacks" />
          </Field>
          <Failure error={flag.error} />
          <Row>
            <Button kind="seal" type="submit" disabled={flag.isPending}>
              {say("save")}
            </Button>
          </Row>
        </form>
      )}
    </Dialog>
  );
}
