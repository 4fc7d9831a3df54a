import { expect, test } from "vitest";
import { revealed, textsIn } from "./exactly";

test("characters that cannot be seen are shown by their codes", () => {
  const pieces = revealed("a\u202Eb\u200B\u{E0041}\u3164\u00A0\r");
  expect(pieces.map(({ text }) => text).join(" ")).toBe("a U+202E b U+200B U+E0041 U+3164 U+00A0 U+000D");
});

test("ordinary text is left whole", () =>
  expect(revealed("买 milk\n🙂")).toEqual([{ text: "买 milk\n🙂", isUnseen: false }]));

test("arguments are taken apart only when that cannot change them", () => {
  expect(textsIn('{"path": "a.md"}')).toEqual([["path", "a.md"]]);
  expect(textsIn('{"id": 9007199254740993}')).toBeUndefined();
  expect(textsIn('{"id": NaN}')).toBeUndefined();
});
