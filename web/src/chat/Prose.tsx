// A message's words, with its markup shown and its citations ready to open.

import { memo, useState } from "react";
import type { Schema } from "../api/client";
import { Dialog } from "../ui/Dialog";
import { parse, type Run } from "./markup";
import css from "./Prose.module.css";
import shared from "./parts.module.css";
import { Provenance } from "./passages";
import { useSay } from "./say";
import { languageOf } from "./voices";

type Props = { text: string; citations?: Schema["Citation"][]; isArriving?: boolean };

export const Prose = memo(function Prose({ text, citations = [], isArriving = false }: Props) {
  const say = useSay();
  const [opened, setOpened] = useState<Schema["Citation"]>();

  function plain({ kind, text }: Run) {
    if (kind === "code" || kind === "block") return <code data-kind={kind}>{text}</code>;
    const cited = kind === "citation" && citations.find(({ number }) => `[${number}]` === text);
    if (!cited) return text;
    return (
      <button type="button" aria-label={say("citation", { number: cited.number })} onClick={() => setOpened(cited)}>
        {cited.number}
      </button>
    );
  }

  function styled(run: Run, place: number) {
    const Mark = run.isAction ? "em" : "span";
    return <Mark key={place}>{run.isBold ? <strong>{plain(run)}</strong> : plain(run)}</Mark>;
  }

  return (
    <>
      <p className={css.prose} lang={languageOf(text, "en")}>
        {parse(text, isArriving).map(styled)}
      </p>
      {opened && (
        <Dialog title={opened.passage.title || opened.passage.source} onClose={() => setOpened(undefined)}>
          <blockquote className={shared.quoted}>{opened.passage.text}</blockquote>
          <Provenance passage={opened.passage} />
        </Dialog>
      )}
    </>
  );
});
