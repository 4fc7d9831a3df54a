// The language of the studio's own words. A run's story stays in the language that it began in.

import { createContext, useCallback, useContext } from "react";

export type Language = "en" | "zh";
export const LanguageContext = createContext<{ lang: Language; choose: (lang: Language) => void }>({
  lang: "en",
  choose: () => {},
});

export const useLanguage = () => useContext(LanguageContext);

export type Say<Key> = (key: Key, blanks?: Record<string, string | number>) => string;

/** `say("hello", { name })` fills `{name}`. Chinese must have every key that English has. */
export function useWords<Key extends string>(en: Record<Key, string>, zh: Record<NoInfer<Key>, string>): Say<Key> {
  const words = useLanguage().lang === "zh" ? zh : en;
  return useCallback(
    (key, blanks = {}) => words[key].replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank] ?? "")),
    [words],
  );
}
