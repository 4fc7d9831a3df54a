// A tribe's three views of one run, with what they share: the day, the selection, the gates and the ending.

import { Footprints, Hourglass, Stamp, Unplug } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import { api, http } from "../api/client";
import { useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { useWatching } from "../run/context";
import { type Aside, Gate } from "../run/Gate";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure, Loading } from "../ui/states";
import { useWords } from "../words";
import { Birth } from "./Birth";
import { DayBar } from "./DayBar";
import { Demonstrations } from "./Demonstrations";
import en from "./en.json";
import css from "./Tribe.module.css";
import { useDays } from "./useDays";
import type { TribeView } from "./views";
import zh from "./zh.json";

const Journal = lazy(async () => ({ default: (await import("./journal/Journal")).Journal }));
const Miniature = lazy(async () => ({ default: (await import("./miniature/Miniature")).Miniature }));
const Board = lazy(async () => ({ default: (await import("./board/Board")).Board }));
const Hunt = lazy(async () => ({ default: (await import("./hunt/Hunt")).Hunt }));
const TribeCard = lazy(async () => ({ default: (await import("./card/TribeCard")).TribeCard }));

type Sheet = "hunt" | "card" | "demonstrations";

export function Tribe({ view, aside, setAside }: Aside & { view: TribeView }) {
  const say = useWords(en, zh);
  const { run, status, selected, select } = useWatching();
  const { nameOf } = useCast();
  const { list } = usePhrasing();
  const inRun = { params: { query: { run } } };
  const [truth, setTruth] = useState(false);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [isIntroduced, setIntroduced] = useState(false);
  const [hasSeenCard, setHasSeenCard] = useState(false);
  const landing = api.useQuery("get", "/api/tribe/land", inRun, { staleTime: Infinity });
  const days = useDays(truth && view === "board");
  const { day, present, lasts, isGoing, isLive } = days;
  const land = landing.data;

  // Here the page turns the days, so a run that was left playing on the stage must stop.
  useEffect(() => {
    const isRunning = ["playing", "thinking", "waiting"].includes(status.doing);
    if (isRunning && !status.seats.length) http.POST("/api/run/pause", inRun).catch(() => {});
  }, []);

  if (present?.ending && isLive && !isGoing && !sheet && !hasSeenCard) {
    setHasSeenCard(true);
    setSheet("card");
  }

  if (!(land && day && present)) {
    const error = landing.error ?? days.error;
    return error ? <Failure error={error} retry={landing.error ? landing.refetch : days.retry} /> : <Loading />;
  }

  function open(wanted: Sheet) {
    days.pause();
    setSheet(wanted);
  }
  const close = () => setSheet(null);
  const shown = { land, day, lasts, selected, onSelect: select };
  const hunt = present.attacks[0]?.over && (
    <Button className={css.offer} icon={Footprints} onClick={() => open("hunt")}>
      {say("hunt")}
    </Button>
  );

  return (
    <>
      {present.gate && !isGoing && !sheet && (
        <Gate
          key={present.gate.id}
          gate={present.gate}
          aside={isLive ? aside : present.gate.id}
          setAside={(gate) => {
            setAside(gate);
            days.seek(present.turn);
          }}
          onChosen={days.carryOn}
        >
          {hunt}
        </Gate>
      )}
      {day.cut && (
        <p role="status" className={css.notice}>
          <Unplug size={16} aria-hidden />
          {say("is_cut")}
        </p>
      )}
      {status.waiting_for.length > 0 && (
        <p role="status" className={css.notice}>
          <Hourglass size={16} aria-hidden />
          {say("waiting_for", { names: list(status.waiting_for.map(nameOf)) })}
        </p>
      )}
      <main className={css.main}>
        <div className={css.view}>
          <Suspense key={view} fallback={<Loading />}>
            {view === "journal" && <Journal {...shown} />}
            {view === "miniature" && <Miniature {...shown} />}
            {view === "board" && <Board {...shown} truth={truth} onTruth={setTruth} />}
          </Suspense>
        </div>
        {present.turn === 0 && !isGoing && !isIntroduced && (
          <Birth onBegin={days.play} onDismiss={() => setIntroduced(true)} />
        )}
      </main>
      <Failure error={days.error} retry={days.retry} />
      <DayBar days={days} onGate={() => setAside(null)} onDemonstrate={() => open("demonstrations")}>
        {hunt}
        {present.ending && (
          <Button className={css.offer} icon={Stamp} onClick={() => open("card")}>
            {say("card")}
          </Button>
        )}
      </DayBar>
      {sheet === "demonstrations" && <Demonstrations present={present} onDone={days.show} onClose={close} />}
      <Suspense>{sheet === "hunt" && <Hunt run={run} land={land} onClose={close} />}</Suspense>
      {sheet === "card" && (
        <Dialog title={say("card")} onClose={close}>
          <Suspense fallback={<Loading />}>
            <TribeCard run={run} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
