// What many pages say alike, in the reader's language: a day, a time, a list and who won.

import { dayOf, timeOf } from "./clock";
import en from "./en.json";
import { useLanguage, useWords } from "./words";
import zh from "./zh.json";

export function usePhrasing() {
  const say = useWords(en, zh);
  const { lang } = useLanguage();
  const list = (names: string[]) => new Intl.ListFormat(lang).format(names);
  return {
    list,
    day: (clock: number) => say("day", { day: dayOf(clock) }),
    when: (clock: number) => say("when", { day: dayOf(clock), time: timeOf(clock) }),
    outcome: (winners: { name: string }[]) =>
      winners.length ? say("winner", { winners: list(winners.map(({ name }) => name)) }) : say("the_end"),
  };
}
