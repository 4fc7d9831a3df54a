// The final report of the run on screen. It is costly to make, so it is asked for again only at the end or on request.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { useLocation } from "wouter";
import { answer } from "../answer";
import { http } from "../api/client";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { Failure, Fetched } from "../ui/states";
import { useWords } from "../words";
import { Dossier } from "./Dossier";
import en from "./en.json";
import zh from "./zh.json";

export function Report() {
  const say = useWords(en, zh);
  const { run, status, seek, trace } = useWatching();
  const [, navigate] = useLocation();
  const report = useQuery({
    queryKey: ["report", run, status.doing === "ended"],
    queryFn: () => answer(http.GET("/api/report", { params: { query: { run } } })),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });

  function watch(seq: number) {
    seek(seq);
    navigate(`/run/${run}/stage`);
  }

  return (
    <Fetched query={report}>
      {(dossier) => (
        <Dossier dossier={dossier} onSeek={watch} onTrace={trace}>
          {status.seq > dossier.outcome.events && (
            <Button icon={RefreshCw} disabled={report.isFetching} onClick={() => report.refetch()}>
              {say("refresh")}
            </Button>
          )}
          <Failure error={report.error} />
        </Dossier>
      )}
    </Fetched>
  );
}
