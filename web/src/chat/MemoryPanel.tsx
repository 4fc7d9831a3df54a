// What the character remembers, in its three tiers, and what has been put aside.

import { Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useDeferredValue, useState } from "react";
import { api, http } from "../api/client";
import { Button, Heading, Search } from "../ui/controls";
import { Failure, Fetched } from "../ui/states";
import page from "./ChatPage.module.css";
import { useChange, useChat } from "./context";
import css from "./Memory.module.css";
import { MemoryCard } from "./MemoryCard";
import { Note, Stack } from "./parts";
import shared from "./parts.module.css";
import type { Memory } from "./records";
import { useSay } from "./say";

const PAGE = 50;
const LATEST = 3;

export function MemoryPanel() {
  const say = useSay();
  const { sheet } = useChat();
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(typed.trim());
  const latest = sheet.exchanges.flatMap(({ said }) => (said?.text ? [said] : [])).slice(-LATEST);
  const tier = (name: "pinned" | "confirmed" | "recent", memories: Memory[]) => (
    <Stack>
      <Heading>{say(name)}</Heading>
      <Note>{say(`${name}_about`)}</Note>
      {cards(memories)}
    </Stack>
  );
  return (
    <div className={page.sections}>
      <Stack>
        {!sheet.settings.memory && <p className={css.notice}>{say("memory_is_off")}</p>}
        <Search label={say("search_memory")} value={typed} onChange={setTyped} />
        <Adding />
      </Stack>
      <Listed standing="confirmed" search={search}>
        {(all) => (
          <>
            {tier("pinned", all.filter(isPinned))}
            {tier(
              "confirmed",
              all.filter((memory) => !isPinned(memory)),
            )}
          </>
        )}
      </Listed>
      <Listed standing="candidate" search={search}>
        {(all) => tier("recent", all)}
      </Listed>
      {!search && latest.length > 0 && (
        <ul className={css.latest} aria-label={say("latest_talk")}>
          {latest.map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ul>
      )}
      {(["rejected", "superseded"] as const).map((standing) => (
        <Listed key={standing} standing={standing} search={search}>
          {(all) =>
            all.length > 0 && (
              <details className={shared.fold}>
                <summary>{say(standing)}</summary>
                <Stack>{cards(all)}</Stack>
              </details>
            )
          }
        </Listed>
      ))}
    </div>
  );
}

const isPinned = (memory: Memory) => memory.is_pinned;
const cards = (memories: Memory[]) => memories.map((memory) => <MemoryCard key={memory.id} memory={memory} />);

type ListedProps = { standing: Memory["standing"]; search: string; children: (all: Memory[]) => ReactNode };

function Listed({ standing, search, children }: ListedProps) {
  const say = useSay();
  const [most, setMost] = useState(PAGE);
  const params = { ...useChat().params, query: { standing, search, most } };
  const options = { gcTime: 0, placeholderData: (before?: Memory[]) => before };
  const query = api.useQuery("get", "/api/chats/{chat}/memories", { params }, options);
  return (
    <>
      <Fetched query={query}>{children}</Fetched>
      {query.data?.length === most && <Button onClick={() => setMost(most + PAGE)}>{say("more")}</Button>}
    </>
  );
}

function Adding() {
  const say = useSay();
  const { params } = useChat();
  const [text, setText] = useState("");
  const add = useChange((text: string) => http.POST("/api/chats/{chat}/memories", { params, body: { text } }));
  function submit(event: FormEvent) {
    event.preventDefault();
    add.mutate(text, { onSuccess: () => setText("") });
  }
  return (
    <>
      <form className={shared.asking} onSubmit={submit}>
        <input
          aria-label={say("add_memory")}
          placeholder={say("add_memory")}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" icon={Plus} label={say("add")} disabled={!text.trim() || add.isPending} />
      </form>
      <Failure error={add.error} />
    </>
  );
}
