// What the user said, and all that came of it.

import { LifeBuoy, RefreshCw } from "lucide-react";
import { Bar, Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { Actions, Takes } from "./Actions";
import { useChat } from "./context";
import { Grounds } from "./Grounds";
import { Line } from "./Line";
import { MemoryCard } from "./MemoryCard";
import { Portrait } from "./Portrait";
import { Prose } from "./Prose";
import { Note, Row } from "./parts";
import type { Exchange as Record } from "./records";
import { useSay } from "./say";
import css from "./Talk.module.css";
import { ToolCall } from "./ToolCall";
import type { Turn } from "./useTurn";

/** Only the last exchange is given the `turn`. */
type Props = { exchange: Record; turn?: Turn };

export function Exchange({ exchange, turn }: Props) {
  const say = useSay();
  const { sheet, speech } = useChat();
  const { said, help, tools, reply, citations } = exchange;
  const candidates = sheet.candidates.filter(({ sources }) => sources.at(-1) === exchange.id);
  const isAnswered = Boolean(reply) || tools.length > 0 || turn;
  return (
    <article className={css.exchange} data-last={Boolean(turn)}>
      {said && (
        <div className={css.said}>
          <Line message={said} />
        </div>
      )}
      {help && (
        <div role="alert" className={css.help}>
          <LifeBuoy aria-hidden />
          <b>{say("real_help")}</b>
          <p lang={sheet.lang}>{help}</p>
        </div>
      )}
      {isAnswered && (
        <div className={css.reply}>
          <Portrait />
          <b>{sheet.persona.name}</b>
          <div>
            {tools.map((use) => (
              <ToolCall key={use.id} use={use} turn={turn} />
            ))}
            {turn?.isBusy ? (
              <Arriving before={reply?.text} />
            ) : (
              reply && (
                <Line message={reply} citations={citations}>
                  {(onEdit) => <Actions exchange={exchange} reply={reply} turn={turn} onEdit={onEdit} />}
                </Line>
              )
            )}
            {reply && speech.trouble?.message === reply.id && <Note>{say(speech.trouble.kind)}</Note>}
            {turn && !turn.isBusy && <Unanswered exchange={exchange} turn={turn} />}
            {said && !turn?.isBusy && <Grounds exchange={exchange} />}
            {candidates.map((memory) => (
              <MemoryCard key={memory.id} memory={memory} isInTalk />
            ))}
          </div>
        </div>
      )}
    </article>
  );
}

function Arriving({ before = "" }: { before?: string }) {
  const say = useSay();
  const { stage, draft, progress } = useChat().activity;
  const doing = say(stage === "idle" ? "stage_thinking" : `stage_${stage}`, { share: Math.round(100 * progress) });
  return (
    <>
      {(draft || before) && <Prose text={draft || before} isArriving />}
      <p role="status" className={css.doing}>
        {draft ? say("stage_writing") : doing}
      </p>
      {stage === "indexing" && <Bar share={progress} label={doing} tone="truth" />}
    </>
  );
}

/** The model failed, or the turn was stopped before a word of the reply. */
function Unanswered({ exchange, turn }: Required<Props>) {
  const say = useSay();
  const { fault } = useChat().sheet;
  const retry = () => turn.take({ kind: "regenerate" });
  if (fault) return <Failure error={{ detail: fault }} retry={retry} />;
  if (exchange.reply || exchange.said?.is_erased || exchange.tools.some(({ status }) => status === "waiting")) return;
  return (
    <Row>
      <Note>{say("no_reply")}</Note>
      <Button icon={RefreshCw} onClick={retry}>
        {say("answer_now")}
      </Button>
      <Takes exchange={exchange} />
    </Row>
  );
}
