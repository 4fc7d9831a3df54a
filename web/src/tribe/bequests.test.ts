import { expect, test } from "vitest";
import { legacyOf } from "./bequests";

const held = (claim: string, teacher: string | null, standing: "adopted" | "rejected" = "adopted") => ({
  claim,
  text: claim,
  teacher,
  standing,
});

test("a legacy is what those still present hold from that teacher, and what the tribe still has on its word", () => {
  const foragers = [
    { id: "gone", present: false, beliefs: [held("berries", null)] },
    { id: "pupil", present: true, beliefs: [held("berries", "gone"), held("moss", "gone", "rejected")] },
    { id: "stranger", present: true, beliefs: [held("berries", "pupil")] },
    { id: "also gone", present: false, beliefs: [held("berries", "gone")] },
  ];
  const lore = [
    { claim: "crystal", text: "crystal", author: "gone", status: "adopted" as const },
    { claim: "moss", text: "moss", author: "gone", status: "retired" as const },
  ];
  expect(legacyOf("gone", { foragers, lore })).toEqual([
    { claim: "crystal", text: "crystal", holders: [], isCommon: true },
    { claim: "berries", text: "berries", holders: ["pupil"], isCommon: false },
  ]);
});
