import { expect, test } from "vitest";
import type { Schema } from "../../api/client";
import { times } from "../../art/paint";
import { type Errand, errandsOf, HOURS, whereabouts } from "./errands";
import { apart, surveyOf, VILLAGE_RADIUS } from "./survey";

const squares = times(15, (index) => {
  const [x, y] = [index % 5, Math.floor(index / 5)];
  return { id: `${x},${y}`, name: "", x, y, region: "fen", thing: null };
});
const survey = surveyOf({ squares, camp: "1,1", regions: [{ id: "fen", name: "" }], things: [], skies: [] });
const forager = (id: string, square: string | null, present = true) =>
  ({ id, present, outing: square && { square } }) as Schema["Forager"];
const errandTo = (square: string | null) => errandsOf([forager("a", square)], survey)[0] as Errand;
const squareAt = (errand: Errand, hour: number) => survey.plotAt(whereabouts(errand, hour)).square.id;

test.each(squares)("a forager is on $id at noon, and by the fire at dawn and dusk", ({ id }) => {
  expect([0, HOURS.noon, 1].map((hour) => squareAt(errandTo(id), hour))).toEqual(["1,1", id, "1,1"]);
});

test.each(squares)("the walk to $id has no jump, and keeps out of the fire", ({ id }) => {
  const steps = times(201, (step) => whereabouts(errandTo(id), step / 200));
  expect(Math.max(...steps.map((step, index) => apart(step, steps[index - 1] ?? step)))).toBeLessThan(0.2);
  expect(Math.min(...steps.map((step) => apart(step, survey.camp)))).toBeGreaterThan(0.4);
});

test("one who rests stays in the village", () => {
  expect(apart(whereabouts(errandTo(null), 0.2), survey.camp)).toBeLessThan(VILLAGE_RADIUS);
});

test("visitors to one square stand apart, and the absent are not there", () => {
  const errands = errandsOf([forager("a", "4,2"), forager("b", "4,2", false), forager("c", "4,2")], survey);
  expect(errands.map((errand) => errand.forager.id)).toEqual(["a", "c"]);
  const [one, other] = errands.map((errand) => whereabouts(errand, HOURS.noon));
  expect(one && other && apart(one, other)).toBeGreaterThan(0.5);
});
