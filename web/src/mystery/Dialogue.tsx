// What has been said and done in this loop, kept at its newest lines.

import { ChevronsDown } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { useSize } from "../stage/useSize";
import { Button } from "../ui/controls";
import { Beats } from "./Beats";
import css from "./Dialogue.module.css";
import { withEchoes } from "./news";
import { useSay } from "./say";
import type { Game } from "./useGame";

type Props = { sheet: Schema["Sheet"]; game: Game; answering?: Schema["Sight"] };

export function Dialogue({ sheet, game, answering }: Props) {
  const { place, clock, began } = sheet;
  const beats = withEchoes(sheet.beats, game.echoes);
  const say = useSay();
  const { lang } = useCast().setting;
  const [box, size] = useSize();
  const [told, setTold] = useState({ from: clock - began < 1000 ? 0 : beats.length, to: beats.length });
  if (told.to !== beats.length) setTold({ from: told.to, to: beats.length });
  const { isPending } = game.act;
  const [hasMore, setHasMore] = useState(false);
  const end = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setHasMore(!seen.at(-1)?.isIntersecting), {
      root: box.current,
      rootMargin: "12px",
    });
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [box]);

  useEffect(() => {
    // A long answer is read from its start.
    const first = isPending ? null : box.current?.querySelector<HTMLElement>("[data-fresh=true]:not([data-kind=mine])");
    box.current?.scrollTo({ top: first ? first.offsetTop - 10 : box.current.scrollHeight });
  }, [box, size, told, isPending, place.id]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <div ref={box} className={css.dialogue} role="log" aria-label={say("dialogue")} tabIndex={0}>
      <Beats beats={beats} freshFrom={told.from} />
      {isPending && (
        <p className={css.waiting}>
          {answering && <FaceOf who={answering.id} size={26} />}
          {answering ? say("answering", { name: answering.name }) : say("a_moment")}
        </p>
      )}
      <Arrival key={place.id} about={place.about} after={beats.length} lang={lang} />
      <i ref={end} className={css.end} />
      <div className={css.more}>
        {hasMore && (
          <Button
            icon={ChevronsDown}
            label={say("read_on")}
            onClick={() => box.current?.scrollBy({ top: box.current.clientHeight * 0.8 })}
          />
        )}
      </div>
    </div>
  );
}

/** A phone has no room for the place's description beside the scene, so it is told until something else happens. */
function Arrival({ about, after, lang }: { about: string; after: number; lang: string }) {
  const [arrived] = useState(after);
  return (
    about &&
    arrived === after && (
      <p className={css.arrival} lang={lang}>
        {about}
      </p>
    )
  );
}
