// Holds the language that the reader has chosen, or else the browser's.

import { type ReactNode, useEffect, useMemo, useState } from "react";
import { type Language, LanguageContext } from "./words";

const KEPT = "rashomon-language";

export function Speaking({ children }: { children: ReactNode }) {
  const [lang, setLang] = useState<Language>(() =>
    (localStorage.getItem(KEPT) ?? navigator.language).startsWith("zh") ? "zh" : "en",
  );
  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  const value = useMemo(() => {
    function choose(chosen: Language) {
      localStorage.setItem(KEPT, chosen);
      setLang(chosen);
    }
    return { lang, choose };
  }, [lang]);
  return <LanguageContext value={value}>{children}</LanguageContext>;
}
