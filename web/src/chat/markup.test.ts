import { expect, test } from "vitest";
import { parse, spoken } from "./markup";

const shown = (text: string, isArriving = false) =>
  parse(text, isArriving)
    .map(({ kind, text, isAction, isBold }) => {
      const styles = `${isAction ? "i" : ""}${isBold ? "b" : ""}${kind === "text" ? "" : kind}`;
      return styles ? `${styles}(${text})` : text;
    })
    .join("");

test.each([
  ["*She nods.* Come in.", "i(She nods.) Come in."],
  ["她说*笑了笑*请进", "她说i(笑了笑)请进"],
  ["*she says **no** softly*", "i(she says )ib(no)i( softly)"],
  ["***both*** and **bold**", "ib(both) and b(bold)"],
  ["*a sloppy end *yes", "i(a sloppy end )yes"],
  ["Run `a * b * c` now [12].", "Run code(a * b * c) now citation([12])."],
  ["```py\nx = [1]\n\n*y*\n```", "block(x = [1]\n\n*y*)"],
])("markup is read in %j", (text, expected) => expect(shown(text)).toBe(expected));

test.each(["2 * 3 * 4", "2*3*4", "* one\n* two", "*open\n\nshut*", "a `tick", "<b>one</b>\n[two](x)"])(
  "%j stays as it is",
  (text) => expect(shown(text)).toBe(text),
);

test("an action that is still arriving is already an action", () => {
  expect(shown("Well. *She turns", true)).toBe("Well. i(She turns)");
  expect(shown("Well. *She turns")).toBe("Well. *She turns");
});

test("a voice reads no stars, citations or listings", () =>
  expect(spoken("*Nods.* Seven **years**[1].```\nx\n```")).toBe("Nods. Seven years."));
