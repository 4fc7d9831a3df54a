// A row for each character, with its role, whereabouts and status line.

import type { ComponentProps } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { Tag } from "../ui/controls";
import { Empty } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import zh from "./zh.json";

const LISTED = 40;

type Props = {
  scene: Pick<Schema["Scene"], "figures" | "eyes">;
  /** This one is listed however long the list, and with its facts. */
  opened?: string | null;
  buttonOf: (who: string) => ComponentProps<"button">;
};

export function CastRows({ scene: { figures, eyes }, opened, buttonOf }: Props) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  return (
    <>
      <ul>
        {figures
          .filter(({ id }, index) => index < LISTED || id === opened)
          .map(({ id, alive, role, place, status, gesture, facts }) => (
            <li key={id}>
              <button type="button" data-alive={alive} {...buttonOf(id)}>
                <FaceOf who={id} size={44} dead={!alive} />
                <span>
                  <b>{nameOf(id)}</b>
                  {role && <Tag tone={eyes ? "belief" : "truth"}>{role.name}</Tag>}
                </span>
                <small>{[place && nameOf(place), status].filter(Boolean).join(" · ")}</small>
                {gesture && <small>※ {gesture}</small>}
                {id === opened && <small>{facts.join(" · ")}</small>}
              </button>
            </li>
          ))}
      </ul>
      {figures.length > LISTED && <Empty>{say("more", { count: figures.length - LISTED })}</Empty>}
    </>
  );
}
