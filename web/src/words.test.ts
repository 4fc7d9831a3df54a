import { expect, test } from "vitest";

type Words = Record<string, string>;
const files = import.meta.glob<Words>("./**/{en,zh}.json", { eager: true, import: "default" });
const folders = new Set(Object.keys(files).map((path) => path.replace(/\w+\.json$/, "")));

const blanksByKey = (words: Words = {}) =>
  Object.fromEntries(Object.entries(words).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]));

test.each([...folders])("the Chinese in %s has exactly the keys and blanks of the English", (folder) => {
  expect(blanksByKey(files[`${folder}zh.json`])).toEqual(blanksByKey(files[`${folder}en.json`]));
});
