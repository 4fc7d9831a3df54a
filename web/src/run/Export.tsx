// Downloads the run as a replay. A long one takes seconds to make, and may be refused.

import { useMutation } from "@tanstack/react-query";
import { Download, Hourglass } from "lucide-react";
import { answer } from "../answer";
import { http } from "../api/client";
import { MINUTE } from "../clock";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import { useWatching } from "./context";
import en from "./en.json";
import css from "./RunPage.module.css";
import zh from "./zh.json";

async function download(run: string) {
  const file = await answer(http.GET("/api/export", { params: { query: { run } }, parseAs: "blob" }));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `${run}.html` }).click();
  // Nothing tells when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

export function Export() {
  const say = useWords(en, zh);
  const { run } = useWatching();
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: download });
  return (
    <div className={css.export}>
      <Button
        kind="quiet"
        icon={isPending ? Hourglass : Download}
        label={say("export")}
        aria-disabled={isPending}
        onClick={() => isPending || mutate(run)}
      />
      {isPending && <p role="status">{say("exporting")}</p>}
      {error && (
        <Dialog title={say("not_exported")} onClose={reset}>
          <Failure error={error} />
        </Dialog>
      )}
    </div>
  );
}
