// Reads replies aloud through the browser. What is chosen for it is kept in this browser, for all chats.

import { useEffect, useRef, useState } from "react";
import type { Language } from "../words";
import { spoken } from "./markup";
import { chooseVoice, languageOf } from "./voices";

const KEPT = "rashomon-voice";
const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

export type Speech = ReturnType<typeof useSpeech>;

export function useSpeech() {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  const [choices, setChoices] = useState(() => Object.fromEntries(new URLSearchParams(localStorage[KEPT])));
  const [speaking, setSpeaking] = useState<number>();
  const [trouble, setTrouble] = useState<{ message: number; kind: `no_voice_${Language}` | "voice_failed" }>();
  // Held, or the browser may collect them before they end.
  const queued = useRef<SpeechSynthesisUtterance[]>([]);

  useEffect(() => {
    const list = () => setVoices(synthesis()?.getVoices() ?? []);
    list();
    synthesis()?.addEventListener("voiceschanged", list);
    return () => {
      synthesis()?.removeEventListener("voiceschanged", list);
      synthesis()?.cancel();
    };
  }, []);

  function hush() {
    queued.current = [];
    synthesis()?.cancel();
    setSpeaking(undefined);
    setTrouble(undefined);
  }

  function speak(message: number, text: string, otherwise: Language) {
    hush();
    const words = spoken(text);
    const lang = languageOf(words, otherwise);
    const voice = chooseVoice(voices, lang, choices[lang]);
    if (!voice) return setTrouble({ message, kind: `no_voice_${lang}` });
    // By the sentence, since some voices fall silent in a long utterance.
    const sentences = [...new Intl.Segmenter(lang, { granularity: "sentence" }).segment(words)];
    queued.current = sentences
      .filter(({ segment }) => segment.trim())
      .map(({ segment }) => Object.assign(new SpeechSynthesisUtterance(segment), { voice, lang: voice.lang }));
    if (queued.current.length) setSpeaking(message);
    for (const utterance of queued.current) {
      utterance.onend = () => utterance === queued.current.at(-1) && setSpeaking(undefined);
      utterance.onerror = () => {
        if (!queued.current.includes(utterance)) return;
        hush();
        setTrouble({ message, kind: "voice_failed" });
      };
      synthesis()?.speak(utterance);
    }
  }

  function choose(what: Language | "aloud", value: string) {
    const chosen = { ...choices, [what]: value };
    localStorage.setItem(KEPT, String(new URLSearchParams(chosen)));
    setChoices(chosen);
    hush();
  }

  return { voices, choices, isAloud: Boolean(choices.aloud), speaking, trouble, speak, hush, choose };
}
