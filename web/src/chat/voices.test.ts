import { expect, test } from "vitest";
import { chooseVoice, languageOf } from "./voices";

const voice = (voiceURI: string, lang: string, localService: boolean, isDefault = false) => ({
  voiceURI,
  lang,
  localService,
  default: isDefault,
});
const VOICES = [
  voice("cloud", "en-US", false, true),
  voice("german", "de-DE", true),
  voice("cantonese", "zh-HK", true),
  voice("mandarin", "zh_CN", true),
  voice("local", "en-GB", true),
];

test("a local voice of the language beats the browser's remote default", () => {
  expect(chooseVoice(VOICES, "en")?.voiceURI).toBe("local");
  expect(chooseVoice(VOICES, "zh")?.voiceURI).toBe("mandarin");
});

test("a picked voice is used while it exists and speaks the language", () => {
  expect(chooseVoice(VOICES, "en", "cloud")?.voiceURI).toBe("cloud");
  expect(chooseVoice(VOICES, "en", "gone")?.voiceURI).toBe("local");
  expect(chooseVoice(VOICES, "zh", "cloud")?.voiceURI).toBe("mandarin");
});

test("no voice of another language stands in", () => expect(chooseVoice(VOICES.slice(0, 2), "zh")).toBeUndefined());

test("a text is read in the language that most of it is in", () => {
  expect(languageOf("我在用 Python 写程序", "en")).toBe("zh");
  expect(languageOf("Her name is 余桐, they say.", "zh")).toBe("en");
  expect(languageOf("……", "zh")).toBe("zh");
});
