// The people and places of the run on screen.

import { createContext, type ReactNode, useContext, useMemo } from "react";
import type { Schema } from "./api/client";
import { Face } from "./art/Face";

type Cast = {
  setting: Schema["Setting"];
  /** A person's, place's, team's or phase's. Anything else is called by its id. */
  nameOf: (id: string) => string;
  actorOf: (id: string) => Schema["Actor"] | undefined;
};

const CastContext = createContext<Cast | null>(null);

export function CastProvider({ setting, children }: { setting: Schema["Setting"]; children: ReactNode }) {
  const cast = useMemo(() => {
    const { people, places, teams, phases } = setting;
    const names = new Map([...phases, ...teams, ...places, ...people].map(({ id, name }) => [id, name]));
    const actors = new Map(people.map((actor) => [actor.id, actor]));
    return { setting, nameOf: (id: string) => names.get(id) ?? id, actorOf: (id: string) => actors.get(id) };
  }, [setting]);
  return <CastContext value={cast}>{children}</CastContext>;
}

export function useCast(): Cast {
  const cast = useContext(CastContext);
  if (!cast) throw new Error("useCast needs a CastProvider.");
  return cast;
}

export function FaceOf({ who, size = 28, dead = false }: { who: string; size?: number; dead?: boolean }) {
  return <Face id={who} look={useCast().actorOf(who)?.look ?? {}} size={size} dead={dead} />;
}
