// The shipped companion, waiting to be talked to.

import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { http } from "../api/client";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useLanguage } from "../words";
import css from "./Chats.module.css";
import { Drawn, useShipped } from "./Portrait";
import { Row } from "./parts";
import { useSay } from "./say";
import { useBegin } from "./useBegin";

/** Its children stand beside its button. */
export function Invitation({ children }: { children?: ReactNode }) {
  const say = useSay();
  const { lang } = useLanguage();
  const who = useShipped(lang);
  const begin = useBegin(() => http.POST("/api/chats", { body: { lang } }));
  return (
    <div className={css.invitation}>
      {who && (
        <>
          <Drawn name={who.name} look={who.look} mood="warm" />
          <h3>{who.name}</h3>
          <p>{who.notes}</p>
          <Row>
            <Button kind="seal" icon={MessageCircle} disabled={begin.isPending} onClick={() => begin.mutate()}>
              {say("talk_to", { name: who.name })}
            </Button>
            {children}
            <Failure error={begin.error} />
          </Row>
        </>
      )}
    </div>
  );
}
