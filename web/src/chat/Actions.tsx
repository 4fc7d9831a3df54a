// What can be done with a reply.

import {
  ChevronLeft,
  ChevronRight,
  ChevronsRight,
  Flag,
  GitBranch,
  Pencil,
  RefreshCw,
  Volume2,
  VolumeX,
} from "lucide-react";
import { useState } from "react";
import { http } from "../api/client";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { BadCase } from "./BadCase";
import { useChange, useChat } from "./context";
import type { Exchange, Message } from "./records";
import { useSay } from "./say";
import css from "./Talk.module.css";
import { useBegin } from "./useBegin";
import type { Turn } from "./useTurn";

type Props = { exchange: Exchange; reply: Message; turn?: Turn; onEdit: () => void };

export function Actions({ exchange, reply, turn, onEdit }: Props) {
  const say = useSay();
  const { params, sheet, speech } = useChat();
  const [isFlagging, setFlagging] = useState(false);
  const branch = useBegin(() => http.POST("/api/chats/{chat}/branch", { params, body: { exchange: exchange.id } }));
  const isSpeaking = speech.speaking === reply.id;
  const [isThere, isAnswer] = [!reply.is_erased, exchange.said?.is_erased === false];
  const actions = [
    isThere && isSpeaking && { icon: VolumeX, label: say("hush"), onClick: speech.hush, "aria-pressed": true },
    isThere &&
      !isSpeaking && {
        icon: Volume2,
        label: say("speak"),
        onClick: () => speech.speak(reply.id, reply.text, sheet.lang),
      },
    turn && isAnswer && { icon: RefreshCw, label: say("regenerate"), onClick: () => turn.take({ kind: "regenerate" }) },
    turn &&
      isThere &&
      sheet.model && { icon: ChevronsRight, label: say("continue"), onClick: () => turn.take({ kind: "continue" }) },
    isThere && { icon: Pencil, label: say("edit_reply"), onClick: onEdit },
    { icon: GitBranch, label: say("branch"), onClick: () => branch.isPending || branch.mutate() },
    isThere && isAnswer && { icon: Flag, label: say("bad_case"), onClick: () => setFlagging(true) },
  ];
  return (
    <>
      {turn && <Takes exchange={exchange} />}
      {actions
        .filter((action) => !!action)
        .map((action, place) => (
          <Button key={place} kind="quiet" {...action} />
        ))}
      <Failure error={branch.error} />
      {isFlagging && <BadCase exchange={exchange.id} onClose={() => setFlagging(false)} />}
    </>
  );
}

/** Steps through the last exchange's replies, or the greetings. */
export function Takes({ exchange: { said, take, takes } }: { exchange: Exchange }) {
  const say = useSay();
  const { params, speech } = useChat();
  const swipe = useChange((take: number) => http.POST("/api/chats/{chat}/swipe", { params, body: { take } }));
  const kind = said ? "take" : "greeting";
  function step(by: number) {
    speech.hush();
    swipe.mutate(((take - 1 + by + takes) % takes) + 1);
  }
  if (takes < 2) return null;
  return (
    <>
      <span className={css.takes}>
        <Button kind="quiet" icon={ChevronLeft} label={say(`previous_${kind}`)} onClick={() => step(-1)} />
        {say(`which_${kind}`, { take, takes })}
        <Button kind="quiet" icon={ChevronRight} label={say(`next_${kind}`)} onClick={() => step(1)} />
      </span>
      <Failure error={swipe.error} />
    </>
  );
}
