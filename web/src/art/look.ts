// What a scenario says of a figure, completed from the person's id.

import type { components } from "../api/schema";
import { pick } from "./luck";
import { channels, lighter, lightness } from "./paint";

export type Look = components["schemas"]["Look"];
export type Scenery = NonNullable<components["schemas"]["Site"]["scenery"]>;
export type Facing = "south" | "north" | "east" | "west";
export type Pose = "idle" | "walk" | "talk" | "work" | "think" | "sleep" | "dead";
export type Side = "front" | "side" | "back";
export type Figure = ReturnType<typeof figureOf>;

const SKINS = { pale: "#fde8d8", fair: "#f8d5b6", tan: "#e6b488", brown: "#bf865c", dark: "#8f5e44" };
const HAIR_COLOURS = ["#3b3748", "#3b3748", "#4d3a36", "#65473a", "#7d4630", "#b5652f", "#d6ae68", "#3a4260"] as const;
const CLOTHES = [
  "#c8553f",
  "#dd8a45",
  "#dcb24c",
  "#8a9a4e",
  "#4f9468",
  "#3a9490",
  "#6aa6cf",
  "#4c72b8",
  "#8068b4",
  "#b0609a",
  "#9c4256",
  "#a5805a",
] as const;
const ACCENTS = ["#f0e4c8", "#f0e4c8", "#ecc566", "#3b4468", "#e9a08a", "#a9d6c4"] as const;

/** Whatever is left to chance says nothing of gender or trade: no beards, dresses or props. */
export function figureOf(id: string, given?: Look | null) {
  const look = given ?? {};
  // An author who chose the hair or the clothes has left out glasses and a scarf on purpose.
  const unstyled = !look.hair && !look.outfit;
  return {
    hair:
      look.hair ?? pick(["short", "messy", "curly", "bob", "parted", "topknot", "curly", "messy", "short"], id, "hair"),
    hairColour: look.hair_colour ?? (look.age === "old" ? "#cfd0d8" : pick(HAIR_COLOURS, id, "hair colour")),
    skin: SKINS[look.skin ?? pick(["pale", "fair", "fair", "fair", "tan", "tan", "brown", "dark"], id, "skin")],
    eyes: look.eyes ?? pick(["round", "round", "round", "sharp", "sleepy"], id, "eyes"),
    outfit: look.outfit ?? pick(["shirt", "sweater", "hoodie", "jacket", "vest", "coat"], id, "outfit"),
    colour: look.colour ?? pick(CLOTHES, id, "colour"),
    accent: look.accent ?? pick(ACCENTS, id, "accent"),
    neck: look.neck ?? (unstyled ? pick([null, null, null, "scarf"], id, "neck") : null),
    glasses:
      look.glasses ?? (unstyled ? pick([null, null, null, null, null, null, "round", "square"], id, "glasses") : null),
    hat: look.hat,
    beard: look.beard,
    age: look.age ?? "adult",
    build: look.build ?? "average",
    prop: look.prop,
  };
}

/** The clothes' colour, or the accent when they are drab, made light enough to read on ink. */
export function colourOf(id: string, look?: Look | null): string {
  const { colour, accent } = figureOf(id, look);
  const chosen = vividness(colour) < 0.2 && vividness(accent) > vividness(colour) ? accent : colour;
  return lighter(chosen, Math.max(0, (0.6 - lightness(chosen)) / (1.001 - lightness(chosen))));
}

const vividness = (colour: string) => (Math.max(...channels(colour)) - Math.min(...channels(colour))) / 255;
