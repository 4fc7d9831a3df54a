// Which of the browser's voices should read a text.

import type { Language } from "../words";

export type Voice = Pick<SpeechSynthesisVoice, "voiceURI" | "lang" | "localService" | "default">;

/** A card may be in another language than its chat. Two characters are about a word. */
export function languageOf(text: string, otherwise: Language): Language {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const lead = count(/\p{Script=Han}/gu) / 2 - count(/\p{Script=Latin}+/gu);
  return lead ? (lead > 0 ? "zh" : "en") : otherwise;
}

/** Those that speak the language, best first. A remote voice sends the words to its maker, so it comes last. */
export function voicesFor<V extends Voice>(voices: readonly V[], lang: Language): V[] {
  const tagOf = (voice: V) => voice.lang.toLowerCase().replace(/^cmn/, "zh").split(/[-_]/);
  const isCantonese = (voice: V) => lang === "zh" && tagOf(voice).includes("hk");
  const rank = (voice: V) => 4 * Number(voice.localService) + 2 * Number(!isCantonese(voice)) + Number(voice.default);
  return voices.filter((voice) => tagOf(voice)[0] === lang).toSorted((one, other) => rank(other) - rank(one));
}

export function chooseVoice<V extends Voice>(voices: readonly V[], lang: Language, picked?: string): V | undefined {
  const fit = voicesFor(voices, lang);
  return fit.find((voice) => voice.voiceURI === picked) ?? fit[0];
}
