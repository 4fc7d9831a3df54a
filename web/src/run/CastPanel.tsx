// Everyone with their status line, and the inspector of whoever is chosen.

import { ChevronLeft } from "lucide-react";
import { useState } from "react";
import { FaceOf, useCast } from "../cast";
import { Inspector } from "../inspector/Inspector";
import { Button, Tag } from "../ui/controls";
import { Empty } from "../ui/states";
import { useWords } from "../words";
import css from "./CastPanel.module.css";
import { useWatching } from "./context";
import en from "./en.json";
import zh from "./zh.json";

const LISTED = 40;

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
      {figures.length > 12 && (
        <input
          type="search"
          aria-label={say("find")}
          placeholder={say("find")}
          value={sought}
          onChange={(e) => setSought(e.target.value)}
        />
      )}
      <ul>
        {found.slice(0, LISTED).map((figure) => (
          <li key={figure.id}>
            <button
              type="button"
              data-alive={figure.alive}
              // biome-ignore lint/a11y/noAutofocus: it returns the focus to the row that was left
              autoFocus={left === figure.id}
              onClick={() => choose(figure.id)}
            >
              <FaceOf who={figure.id} size={44} dead={!figure.alive} />
              <span>
                <b>{nameOf(figure.id)}</b>
                {figure.role && <Tag tone={eyes ? "belief" : "truth"}>{figure.role.name}</Tag>}
              </span>
              <small>{[figure.place && nameOf(figure.place), figure.status].filter(Boolean).join(" · ")}</small>
              {figure.gesture && <small>※ {figure.gesture}</small>}
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <Empty>{say("nobody")}</Empty>}
      {found.length > LISTED && <Empty>{say("more", { count: found.length - LISTED })}</Empty>}
    </div>
  );
}
