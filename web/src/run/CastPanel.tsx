// Everyone with their status line, and the inspector of whoever is chosen.

import { ChevronLeft } from "lucide-react";
import { useState } from "react";
import { useCast } from "../cast";
import { Inspector } from "../inspector/Inspector";
import { Button, Search } from "../ui/controls";
import { Empty } from "../ui/states";
import { useWords } from "../words";
import css from "./CastPanel.module.css";
import { CastRows } from "./CastRows";
import { useWatching } from "./context";
import en from "./en.json";
import zh from "./zh.json";

export function CastPanel() {
  const say = useWords(en, zh);
  const { frame, selected, select } = useWatching();
  const { nameOf } = useCast();
  const [sought, setSought] = useState("");
  const [left, setLeft] = useState<string | null>(null);
  const { figures, eyes } = frame.scene;

  if (selected) {
    return (
      <>
        <Button
          className={css.back}
          kind="quiet"
          icon={ChevronLeft}
          autoFocus={left === selected}
          onClick={() => select(null)}
        >
          {say("all_cast")}
        </Button>
        <Inspector key={selected} who={selected} />
      </>
    );
  }
  function choose(who: string) {
    setLeft(who);
    select(who);
  }
  const found = figures.filter(({ id }) => nameOf(id).toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <div className={css.cast}>
      {figures.length > 12 && <Search label={say("find")} value={sought} onChange={setSought} />}
      <CastRows
        scene={{ figures: found, eyes }}
        buttonOf={(who) => ({ autoFocus: who === left, onClick: () => choose(who) })}
      />
      {found.length === 0 && <Empty>{say("nobody")}</Empty>}
    </div>
  );
}
