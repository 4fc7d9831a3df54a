// What a run's page and an exported replay lay out alike: whose eyes, the story, the view and the panels.

import { Eye } from "lucide-react";
import { type ComponentProps, type ReactNode, useSyncExternalStore } from "react";
import { useCast } from "../cast";
import { Story } from "../story/Story";
import { Options, Tabs } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./RunPage.module.css";
import zh from "./zh.json";

const PANELS = ["story", "cast", "hand", "game"] as const;
export type Panel = (typeof PANELS)[number];

export const listenTo = (target: EventTarget, type: string) => (change: () => void) => {
  target.addEventListener(type, change);
  return () => target.removeEventListener(type, change);
};
const wide = matchMedia("(min-width: 1100px)");
const onResize = listenTo(wide, "change");
export const useIsWide = () => useSyncExternalStore(onResize, () => wide.matches);

type EyesProps = { eyes: string | null; among: { id: string; name: string }[]; onChoose: (who: string | null) => void };

export function Eyes({ eyes, among, onChoose }: EyesProps) {
  const say = useWords(en, zh);
  return (
    <label className={css.eyes} data-believing={eyes !== null}>
      <Eye size={16} aria-hidden />
      <select aria-label={say("whose_eyes")} value={eyes ?? ""} onChange={(e) => onChoose(e.target.value || null)}>
        <option value="">{say("truth")}</option>
        <Options of={among} />
      </select>
    </label>
  );
}

type HouseProps = {
  eyes: string | null;
  story: Omit<ComponentProps<typeof Story>, "title">;
  /** Beside the stage, the story has a column of its own if there is room. Otherwise it is one of the panels. */
  isStage: boolean;
  panels: false | Partial<Record<Panel, ReactNode>>;
  chosen: Panel;
  onChoose: (panel: Panel) => void;
  children: ReactNode;
};

export function House({ eyes, story, isStage, panels, chosen, onChoose, children }: HouseProps) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const hasColumn = useIsWide() && isStage;
  const told = <Story {...story} title={eyes ? say("as_known_to", { name: nameOf(eyes) }) : undefined} />;
  const contents = { story: !hasColumn && told, ...panels };
  const tabs = PANELS.filter((id) => contents[id]).map((id) => ({ id, label: say(id) }));
  const open = contents[chosen] ? chosen : "cast";
  return (
    <div className={css.body}>
      {hasColumn && <div className={css.column}>{told}</div>}
      <main className={css.main}>{children}</main>
      {panels && (
        <aside className={css.panels}>
          <Tabs label={say("panels")} tabs={tabs} chosen={open} onChoose={onChoose}>
            {contents[open]}
          </Tabs>
        </aside>
      )}
    </div>
  );
}
