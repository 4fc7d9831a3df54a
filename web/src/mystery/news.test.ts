import { expect, test } from "vitest";
import type { Schema } from "../api/client";
import { countdown, lastMoments, withEchoes } from "./news";

const beat = (clock: number, kind: Schema["Beat"]["kind"]) => ({ clock, kind, who: null, text: "" });

test("a loop's last moments include what its end taught, and nothing of the next", () => {
  const closing = [beat(5, "said"), beat(9, "loop_end"), beat(9, "clue")];
  expect(lastMoments([...closing, beat(0, "event"), beat(0, "clue")])).toEqual(closing);
  expect(lastMoments(closing)).toEqual(closing);
  expect(lastMoments([beat(5, "said")])).toEqual([]);
});

test("an echo stands before what its act brought, and is shown even if that was nothing", () => {
  const echoes = [1, 2].map((at) => ({ at, text: "wait a minute" }));
  const kinds = withEchoes([beat(0, "event"), beat(5, "said")], echoes).map(({ kind }) => kind);
  expect(kinds).toEqual(["event", "echo", "said", "echo"]);
});

test("the countdown shows nought only once the time is up", () => {
  expect([900_000, 61_000, 1, 0, -5].map(countdown)).toEqual(["15:00", "01:01", "00:01", "00:00", "00:00"]);
});
