// One chat: who it is with, the talk or the lore's review, and a panel for memory or settings.

import { useQueryClient } from "@tanstack/react-query";
import { Brain, Library, MessagesSquare, Settings2, X } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, http } from "../api/client";
import { Masthead } from "../Masthead";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Empty, Failure, Fetched } from "../ui/states";
import css from "./ChatPage.module.css";
import { ChatContext, useChat } from "./context";
import { Drop } from "./files";
import { LoreReview } from "./LoreReview";
import { MemoryPanel } from "./MemoryPanel";
import { Presence } from "./Presence";
import { asBody, pageOf, type Sheet } from "./records";
import { SettingsPanel } from "./SettingsPanel";
import { useSay } from "./say";
import { Talk } from "./Talk";
import { useActivity } from "./useActivity";
import { useBegin } from "./useBegin";
import { useSpeech } from "./useSpeech";

const PAGE = 30;
const DEPENDENTS = ["/api/chats/{chat}/memories", "/api/chats/{chat}/reach"];

export function ChatPage({ chat, view }: { chat: string; view?: string }) {
  const say = useSay();
  const queries = useQueryClient();
  const [most, setMost] = useState(PAGE);
  const params = { path: { chat } };
  const asked = { params: { ...params, query: { most } } };
  const query = api.useQuery("get", "/api/chats/{chat}", asked, { gcTime: 0, placeholderData: (before) => before });
  const { activity, isCutOff } = useActivity(chat, query.refetch);
  const speech = useSpeech();

  async function show(sheet: Sheet) {
    const { queryKey } = api.queryOptions("get", "/api/chats/{chat}", asked);
    await queries.cancelQueries({ queryKey });
    // A change is answered with the latest page alone.
    if (most === PAGE) queries.setQueryData(queryKey, sheet);
    else await queries.invalidateQueries({ queryKey: queryKey.slice(0, 2) });
    for (const path of DEPENDENTS) queries.invalidateQueries({ queryKey: ["get", path] });
  }

  if (!query.data)
    return (
      <div className={css.page}>
        <Masthead title={say("companions")} />
        <Fetched query={query}>{() => null}</Fetched>
        <Empty>
          <Link href="/chat">{say("all_chats")}</Link>
        </Empty>
      </div>
    );
  return (
    <ChatContext value={{ id: chat, params, sheet: query.data, activity, speech, show }}>
      <Room
        isReviewing={view === "lore"}
        isCutOff={isCutOff}
        onEarlier={() => setMost(most + PAGE)}
        onAdded={query.refetch}
      />
    </ChatContext>
  );
}

type RoomProps = { isReviewing: boolean; isCutOff: boolean; onEarlier: () => void; onAdded: () => void };

function Room({ isReviewing, isCutOff, onEarlier, onAdded }: RoomProps) {
  const say = useSay();
  const [, go] = useLocation();
  const { id, params, sheet } = useChat();
  const [panel, setPanel] = useState<"memory" | "settings">();
  const toggle = (chosen: typeof panel) => setPanel(panel === chosen ? undefined : chosen);
  const dropped = useBegin(async (file: File) => {
    const query = { name: file.name };
    const taken = await http.POST("/api/chats/{chat}/files", { params: { ...params, query }, ...asBody(file) });
    if (taken.data?.id === id) onAdded();
    return taken;
  });
  function review() {
    setPanel(undefined);
    go(pageOf(id) + (isReviewing ? "" : "/lore"));
  }
  const doors = [
    { icon: MessagesSquare, name: say("all_chats"), onClick: () => go("/chat") },
    { icon: Library, name: say("lore"), onClick: review, "aria-pressed": isReviewing },
    { icon: Brain, name: say("memory"), onClick: () => toggle("memory"), "aria-pressed": panel === "memory" },
    { icon: Settings2, name: say("settings"), onClick: () => toggle("settings"), "aria-pressed": panel === "settings" },
  ];

  return (
    <div className={css.page}>
      <Masthead title={sheet.persona.name} offline={isCutOff}>
        <nav className={css.doors}>
          {doors.map(({ name, ...door }) => (
            <Button key={name} kind="quiet" label={name} {...door}>
              <span>{name}</span>
            </Button>
          ))}
        </nav>
      </Masthead>
      <div className={css.room} data-reviewing={isReviewing}>
        <Presence />
        <main>
          <div className={css.talk} hidden={isReviewing}>
            <Talk onEarlier={onEarlier} />
          </div>
          {isReviewing && <LoreReview />}
        </main>
        {panel && (
          <aside className={css.panel} aria-label={say(panel)}>
            <header>
              <h2>{say(panel)}</h2>
              <Button kind="quiet" icon={X} label={say("close_panel")} onClick={() => setPanel(undefined)} />
            </header>
            {panel === "memory" ? <MemoryPanel /> : <SettingsPanel />}
          </aside>
        )}
      </div>
      <Drop onFile={dropped.mutate}>{say("drop_on_chat")}</Drop>
      {(dropped.error || dropped.data?.id === id) && (
        <Dialog title={say(dropped.error ? "not_taken" : "lorebook_added")} onClose={dropped.reset}>
          {dropped.error ? <Failure error={dropped.error} /> : <p>{dropped.variables?.name}</p>}
        </Dialog>
      )}
    </div>
  );
}
