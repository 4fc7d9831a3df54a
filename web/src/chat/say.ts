// The chat's words.

import { useWords } from "../words";
import en from "./en.json";
import zh from "./zh.json";

export const useSay = () => useWords(en, zh);
