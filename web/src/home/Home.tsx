// The first page: the title screen, the worlds, the companion and the saved runs.

import { Cpu, MessagesSquare } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../api/client";
import { Invitation } from "../chat/Invitation";
import { Masthead } from "../Masthead";
import { Button } from "../ui/controls";
import { Fetched } from "../ui/states";
import { useLanguage } from "../words";
import css from "./Home.module.css";
import { ModelDialog } from "./ModelDialog";
import { Runs } from "./Runs";
import { useSay } from "./say";
import { TitleScreen } from "./TitleScreen";
import { Worlds } from "./Worlds";

export function Home() {
  const say = useSay();
  const { lang } = useLanguage();
  const [, go] = useLocation();
  const [settingUp, setSettingUp] = useState(false);
  const runs = api.useQuery(
    "get",
    "/api/runs",
    { params: { query: { lang } } },
    { refetchInterval: 5000, placeholderData: (before) => before },
  );
  const playable = runs.data?.filter((run) => run.summary);
  return (
    <div className={css.home}>
      <Masthead title={say("name")} leadsHome={false} offline={Boolean(runs.data && runs.error)}>
        <Button kind="quiet" icon={MessagesSquare} label={say("companions")} onClick={() => go("/chat")}>
          <span className={css.wide}>{say("companions")}</span>
        </Button>
        <Button kind="quiet" icon={Cpu} label={say("model_settings")} onClick={() => setSettingUp(true)}>
          <span className={css.wide}>{say("model_settings")}</span>
        </Button>
      </Masthead>
      <main>
        <TitleScreen latest={playable?.find((run) => run.current) ?? playable?.[0]} />
        <Worlds onSetUpModel={() => setSettingUp(true)} />
        <section className={css.section} aria-labelledby="companion">
          <header>
            <h2 id="companion">{say("someone_to_talk_to")}</h2>
          </header>
          <Invitation>
            <Link href="/chat">{say("chats_and_cards")}</Link>
          </Invitation>
        </section>
        <section className={css.section} aria-labelledby="saved-runs">
          <header>
            <h2 id="saved-runs">{say("runs")}</h2>
          </header>
          <Fetched query={runs}>{(all) => <Runs runs={all} />}</Fetched>
        </section>
      </main>
      {settingUp && <ModelDialog onClose={() => setSettingUp(false)} />}
    </div>
  );
}
