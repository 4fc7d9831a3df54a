// Opens someone from a run as a companion, who remembers it.

import { MessageCircle } from "lucide-react";
import { http } from "../api/client";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useBegin } from "./useBegin";

export function TalkTo({ run, character, label }: { run: string; character: string; label: string }) {
  const begin = useBegin(() => http.POST("/api/chats", { body: { run, character } }));
  return (
    <>
      <Button icon={MessageCircle} label={label} disabled={begin.isPending} onClick={() => begin.mutate()} />
      {begin.error && (
        <Dialog title={label} onClose={begin.reset}>
          <Failure error={begin.error} />
        </Dialog>
      )}
    </>
  );
}
