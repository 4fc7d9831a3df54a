// The lore's review: its sources, and how well the search answers questions.

import { ChevronLeft } from "lucide-react";
import { Link } from "wouter";
import { api } from "../api/client";
import { Bar } from "../ui/controls";
import { Failure, Fetched } from "../ui/states";
import { useChat, useSettings } from "./context";
import { Switches } from "./fields";
import css from "./LoreReview.module.css";
import { Kept } from "./parts";
import { Queries } from "./Queries";
import { pageOf } from "./records";
import { Sources } from "./Sources";
import { useSay } from "./say";
import { useReach } from "./useReach";

export function LoreReview() {
  const say = useSay();
  const { id } = useChat();
  const form = useSettings();
  const { query, change, error } = useReach();
  return (
    <div className={css.review}>
      <header>
        <Link href={pageOf(id)}>
          <ChevronLeft size={15} aria-hidden /> {say("back")}
        </Link>
        <h2>{say("review")}</h2>
      </header>
      <Fetched query={query}>
        {({ lore_folder }) => (
          <>
            <Kept
              label={say("lore_folder")}
              hint={say("lore_folder_about")}
              spellCheck={false}
              autoCapitalize="off"
              value={lore_folder}
              onKeep={(lore_folder) => change({ lore_folder })}
            />
            <Switches of={["lore"]} {...form} />
            <Failure error={error ?? form.error} />
            {lore_folder && <Indexed key={lore_folder} />}
          </>
        )}
      </Fetched>
    </div>
  );
}

function Indexed() {
  const say = useSay();
  const { params, activity } = useChat();
  const sources = api.useQuery("get", "/api/chats/{chat}/lore", { params }, { gcTime: 0 });
  const indexing = say("stage_indexing", { share: Math.round(100 * activity.progress) });
  return (
    <>
      {activity.stage === "indexing" && (
        <div role="status">
          {indexing} <Bar share={activity.progress} label={indexing} tone="truth" />
        </div>
      )}
      <Fetched query={sources}>
        {(all) => (
          <>
            <Queries />
            <Sources sources={all} />
          </>
        )}
      </Fetched>
    </>
  );
}
