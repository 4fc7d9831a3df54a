// The tribe card, with the means to take it home.

import { useMutation } from "@tanstack/react-query";
import { FileBraces, Hourglass, ImageDown } from "lucide-react";
import { useRef } from "react";
import { api, type Schema } from "../../api/client";
import { MINUTE } from "../../clock";
import { Button } from "../../ui/controls";
import { Failure, Fetched } from "../../ui/states";
import { useWords } from "../../words";
import en from "./en.json";
import { Keepsake } from "./Keepsake";
import css from "./TribeCard.module.css";
import zh from "./zh.json";

function save(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing tells when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

function Takeaway({ card }: { card: Schema["Card"] }) {
  const say = useWords(en, zh);
  const sitter = useRef<HTMLElement>(null);
  const picture = useMutation({
    async mutationFn() {
      const { toBlob } = await import("html-to-image");
      // The copy is on the page by the next frame.
      await new Promise((done) => setTimeout(() => requestAnimationFrame(done)));
      const file = sitter.current && (await toBlob(sitter.current, { pixelRatio: 2, skipFonts: true }));
      if (!file) throw new Error("No picture was made.");
      save(file, `tribe-${card.ending.id}.png`);
    },
  });
  return (
    <div className={css.takeaway}>
      <Keepsake card={card} />
      <footer>
        <Button
          kind="seal"
          icon={picture.isPending ? Hourglass : ImageDown}
          aria-disabled={picture.isPending}
          onClick={() => picture.isPending || picture.mutate()}
        >
          {say("download_png")}
        </Button>
        <Button
          icon={FileBraces}
          onClick={() => save(new Blob([card.protocol], { type: "application/json" }), "protocol.json")}
        >
          {say("download_protocol")}
        </Button>
        <p>
          {say("use")} <code>rashomon run town --protocol protocol.json</code>
        </p>
        <Failure error={picture.error && { detail: say("no_picture") }} />
      </footer>
      {/* The picture is taken of a copy at full width, so a phone gets the same one. */}
      {picture.isPending && (
        <div className={css.sitter} aria-hidden inert>
          <Keepsake ref={sitter} card={card} />
        </div>
      )}
    </div>
  );
}

export function TribeCard({ run }: { run: string }) {
  const card = api.useQuery("get", "/api/tribe/card", { params: { query: { run } } });
  return <Fetched query={card}>{(data) => <Takeaway card={data} />}</Fetched>;
}
