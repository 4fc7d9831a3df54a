// Drawings as data: cut shapes, washes and lines, grouped and moved, then painted as SVG under one light.

import { createElement, type ReactNode } from "react";

type Shape = { d: string; colour: string; opacity?: number; width?: number; edged?: boolean };
type Group = { art: Art; transform?: string; className?: string; bright?: boolean };
export type Art = Shape | Group | Art[] | false | null | undefined;
export type Ink = { edge: string; width: number; light?: (colour: string) => string };

/** A filled shape with an outline. Several outlines that overlap become one. */
export const cut = (colour: string, ...d: string[]): Art => ({ d: d.join(""), colour, edged: true });
export const wash = (colour: string, opacity: number, ...d: string[]): Art => ({ d: d.join(""), colour, opacity });
export const flat = (colour: string, ...d: string[]): Art => ({ d: d.join(""), colour });
export const shade = (...d: string[]) => wash("#1a1026", 0.2, ...d);
export const shine = (...d: string[]) => wash("#fff8e8", 0.18, ...d);
export const line = (colour: string, width: number, ...d: string[]): Art => ({ d: d.join(""), colour, width });
/** A faint dark line, for folds and joints. */
export const seam = (width: number, ...d: string[]): Art => ({ d: d.join(""), colour: "#1a1026", width, opacity: 0.3 });
/** A thick line with an outline. */
export const rod = (colour: string, width: number, ...d: string[]): Art => ({
  d: d.join(""),
  colour,
  width,
  edged: true,
});

export const shifted = (transform: string, ...art: Art[]): Art => ({ transform, art });
export const at = (x: number, y: number, ...art: Art[]) => shifted(`translate(${x} ${y})`, ...art);
export const mirrored = (...art: Art[]) => shifted("scale(-1 1)", ...art);
export const paired = (...art: Art[]): Art => [art, mirrored(...art)];
/** Animated about the origin. */
export const moving = (className: string | undefined, ...art: Art[]): Art => ({ className, art });
/** Keeps its own colour, whatever the light. */
export const bright = (...art: Art[]): Art => ({ bright: true, art });

export function box(x: number, y: number, w: number, h: number, r = 0): string {
  if (!r) return `M${x} ${y}h${w}v${h}h${-w}Z`;
  const [across, down] = [w - 2 * r, h - 2 * r];
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}Z`;
}

export const disc = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`;

/** A box with a round top, standing on (x, y). */
export const arch = (x: number, y: number, w: number, h: number) =>
  `M${x - w / 2} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y}Z`;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
export const row = (count: number, make: (index: number) => string) => times(count, make).join("");

export const channels = (colour: string) =>
  times(3, (index) => Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16));

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const blend = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${blend.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export const darker = (colour: string, share = 0.25) => mix(colour, "#1c1428", share);
export const lighter = (colour: string, share = 0.25) => mix(colour, "#fffaf0", share);

/** From 0 for black to 1 for white. */
export function lightness(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

function paint(art: Art, ink: Ink): ReactNode[] {
  if (!art) return [];
  if (Array.isArray(art)) return art.flatMap((part) => paint(part, ink));
  if ("art" in art) {
    if (art.bright) return paint(art.art, { ...ink, light: undefined });
    return [createElement("g", { transform: art.transform, className: art.className }, ...paint(art.art, ink))];
  }
  const { d, opacity, width, edged } = art;
  const colour = ink.light?.(art.colour) ?? art.colour;
  if (!width)
    return [createElement("path", { d, fill: colour, fillOpacity: opacity, stroke: edged ? ink.edge : undefined })];
  const stroke = (stroke: string, strokeWidth: number) =>
    createElement("path", { d, stroke, strokeWidth, strokeOpacity: opacity });
  return edged ? [stroke(ink.edge, width + ink.width), stroke(colour, width)] : [stroke(colour, width)];
}

export function picture(art: Art, ink: Ink): ReactNode {
  const pen = {
    fill: "none",
    strokeWidth: ink.width,
    strokeLinecap: "round",
    strokeLinejoin: "round",
    paintOrder: "stroke",
  } as const;
  return createElement("g", pen, ...paint(art, ink));
}
