// Stands before a saved mystery's stage, which would give it away, and leads back to the player's seat.

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { Link, useLocation } from "wouter";
import type { Schema } from "../api/client";
import { Masthead } from "../Masthead";
import { PLAYER, takeSeat } from "../seat/taking";
import { Button } from "../ui/controls";
import { Failure } from "../ui/states";
import { useSay } from "./say";
import css from "./Threshold.module.css";
import { Watch } from "./Watch";

export function Threshold({ run, setting }: { run: string; setting: Schema["Setting"] }) {
  const say = useSay();
  const [, go] = useLocation();
  const sit = useMutation({
    mutationFn: () => takeSeat(run, PLAYER),
    onSuccess: (page) => go(page, { replace: true }),
  });
  return (
    <>
      <Masthead title={setting.title} />
      <main className={css.threshold}>
        <Watch clock={setting.opens_at} />
        <p lang={setting.lang}>{setting.premise}</p>
        <Button kind="seal" icon={Play} disabled={sit.isPending} onClick={() => sit.mutate()}>
          {say("carry_on")}
        </Button>
        <Failure error={sit.error} />
        <small>
          {say("spoilers")} <Link href={`/run/${encodeURIComponent(run)}/stage`}>{say("open_stage")}</Link>
        </small>
      </main>
    </>
  );
}
