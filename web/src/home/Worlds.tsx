// The worlds on offer, one's own first, and the ways to add one.

import { useMutation } from "@tanstack/react-query";
import { FilePlus2, FileUp, FolderOpen } from "lucide-react";
import { type ChangeEvent, useRef, useState } from "react";
import { answer } from "../answer";
import { api, http, type Schema } from "../api/client";
import { Button } from "../ui/controls";
import { Failure, Fetched, Loading } from "../ui/states";
import { type Chosen, encoded, MOST_BYTES, MOST_FILES, useDrop, worthSending } from "./files";
import css from "./Home.module.css";
import { NewWorld } from "./NewWorld";
import { useSay } from "./say";
import { World } from "./World";

const reveal = (box: HTMLElement | null) => void box?.scrollIntoView({ block: "nearest" });

export function Worlds({ onSetUpModel }: { onSetUpModel: () => void }) {
  const say = useSay();
  const list = api.useQuery("get", "/api/worlds", {}, { refetchInterval: 3000 });
  const [naming, setNaming] = useState(false);
  const [added, setAdded] = useState<{ name: string; how: "made" | "copied" }>();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  async function show({ name }: Schema["WorldEntry"], how: "made" | "copied") {
    setNaming(false);
    setAdded({ name, how });
    await list.refetch();
  }

  const copy = useMutation({
    async mutationFn(chosen: Chosen[] | Promise<Chosen[]>) {
      const wanted = await Promise.resolve(chosen).then(worthSending, unreadable);
      if (!wanted.length) throw { detail: say("no_yaml") };
      if (wanted.length > MOST_FILES || wanted.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES)
        throw { detail: say("too_much") };
      const body = { files: await Promise.all(wanted.map(encoded)).catch(unreadable) };
      await show(await answer(http.POST("/api/worlds/copy", { body })), "copied");
    },
  });
  const dragging = useDrop(copy.mutate);

  function unreadable(): never {
    throw { detail: say("unreadable") };
  }

  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    copy.mutate([...(target.files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file })));
    target.value = "";
  }

  const rank = ({ origin }: Schema["WorldEntry"]) => Number(origin === "shipped");
  return (
    <section className={css.section} aria-labelledby="worlds">
      <header>
        <h2 id="worlds">{say("worlds")}</h2>
        <Button kind="quiet" icon={FilePlus2} onClick={() => setNaming(true)}>
          {say("new_world")}
        </Button>
        <Button kind="quiet" icon={FileUp} onClick={() => files.current?.click()}>
          {say("open_files")}
        </Button>
        <Button kind="quiet" icon={FolderOpen} onClick={() => folder.current?.click()}>
          {say("open_folder")}
        </Button>
        <input ref={files} hidden type="file" multiple onChange={pick} />
        <input ref={folder} hidden type="file" {...{ webkitdirectory: "" }} onChange={pick} />
      </header>
      {copy.error && (
        <div ref={reveal}>
          <Failure error={copy.error} />
        </div>
      )}
      {copy.isPending && <Loading />}
      <Fetched query={list}>
        {({ worlds, folder }) => (
          <>
            <ul className={css.worlds}>
              {worlds
                .toSorted((one, other) => rank(one) - rank(other))
                .map((entry) => (
                  <World
                    key={entry.name}
                    entry={entry}
                    added={added?.name === entry.name ? added.how : undefined}
                    onSetUpModel={onSetUpModel}
                  />
                ))}
            </ul>
            <p className={css.aside}>
              {say("own_about")} <code>{folder}</code>
              <br />
              {say("watch_original")} <code>rashomon serve PATH</code>
            </p>
            {naming && (
              <NewWorld folder={folder} onMade={(entry) => show(entry, "made")} onClose={() => setNaming(false)} />
            )}
          </>
        )}
      </Fetched>
      {dragging && <p className={css.drop}>{say("drop")}</p>}
    </section>
  );
}
