export type Look = {
  hair?: string | null;
  hair_colour?: string | null;
  skin?: string | null;
  eyes?: string | null;
  outfit?: string | null;
  colour?: string | null;
  accent?: string | null;
  neck?: string | null;
  hat?: string | null;
  glasses?: string | null;
  beard?: string | null;
  age?: string | null;
  build?: string | null;
  prop?: string | null;
};
export type Facing = "south" | "north" | "east" | "west";
export type Pose = "idle" | "walk" | "talk" | "work" | "think" | "sleep" | "dead";

export function colourOf(id: string, look?: Look | null): string {
  return look?.colour ?? `hsl(${[...id].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360} 50% 65%)`;
}
