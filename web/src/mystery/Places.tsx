// The places in a row, to move along.

import type { Schema } from "../api/client";
import { isAboard } from "../art/set/railway";
import { useCast } from "../cast";
import { actOf, bare } from "./news";
import css from "./Places.module.css";
import { useSay } from "./say";
import type { Game } from "./useGame";

export const isAWalk = ({ verb }: Schema["Suggestion"]) => verb === "go";

const reveal = (here: HTMLElement | null) => void here?.scrollIntoView({ block: "nearest", inline: "center" });

export function Places({ sheet, game }: { sheet: Schema["Sheet"]; game: Game }) {
  const say = useSay();
  const { places, lang } = useCast().setting;
  const inOrder = places.toSorted((one, other) => (one.position?.[0] ?? 0) - (other.position?.[0] ?? 0));
  return (
    <nav className={css.places} aria-label={say("places")} data-train={places.some((site) => isAboard(site.scenery))}>
      {inOrder.map(({ id, name }) => {
        const walk = sheet.suggestions.find((each) => isAWalk(each) && each.targets[0] === id);
        const isHere = id === sheet.place.id;
        return (
          <button
            key={id}
            ref={isHere ? reveal : undefined}
            type="button"
            lang={lang}
            data-act={walk && actOf(walk)}
            aria-current={isHere && "location"}
            disabled={!walk || game.isBusy}
            onClick={() => walk && game.act.mutate({ verb: walk.verb, targets: walk.targets })}
          >
            {bare(name)}
          </button>
        );
      })}
    </nav>
  );
}
