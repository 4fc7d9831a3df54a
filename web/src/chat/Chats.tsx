// The user's chats, and the ways to begin one.

import { GitBranch, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, http, type Schema } from "../api/client";
import home from "../home/Home.module.css";
import { Masthead } from "../Masthead";
import { Button, Tag } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Empty, Failure, Fetched, Loading } from "../ui/states";
import { useLanguage } from "../words";
import css from "./Chats.module.css";
import { Drop, Pick } from "./files";
import { Invitation } from "./Invitation";
import { spoken } from "./markup";
import { Likeness } from "./Portrait";
import { Note, Row } from "./parts";
import { asBody, pageOf } from "./records";
import { useSay } from "./say";
import { useBegin } from "./useBegin";

type Chat = Schema["ChatRow"];

export function Chats() {
  const say = useSay();
  const { lang } = useLanguage();
  const chats = api.useQuery("get", "/api/chats", {}, { gcTime: 0 });
  const [doomed, setDoomed] = useState<Chat>();
  const card = useBegin((file: File) =>
    http.POST("/api/chats/import", { params: { query: { name: file.name, lang } }, ...asBody(file) }),
  );
  return (
    <div className={home.home}>
      <Masthead title={say("companions")} />
      <main className={`${home.section} ${css.chats}`}>
        <div className={css.ways}>
          <Invitation />
          <div className={css.own}>
            <h3>{say("own_character")}</h3>
            <Note>{say("cards_about")}</Note>
            {card.isPending ? <Loading /> : <Pick onFile={card.mutate}>{say("pick_card")}</Pick>}
          </div>
        </div>
        <Failure error={card.error} />
        <header>
          <h2>{say("your_chats")}</h2>
        </header>
        <Fetched query={chats}>
          {(all) =>
            all.length ? (
              <ul>
                {all.map((chat) => (
                  <ChatRow key={chat.id} chat={chat} onDelete={() => setDoomed(chat)} />
                ))}
              </ul>
            ) : (
              <Empty>{say("no_chats")}</Empty>
            )
          }
        </Fetched>
        <Note>{say("not_real")}</Note>
      </main>
      <Drop onFile={card.mutate}>{say("drop_card")}</Drop>
      {doomed && <Deleting chat={doomed} onGone={chats.refetch} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}

function ChatRow({ chat, onDelete }: { chat: Chat; onDelete: () => void }) {
  const say = useSay();
  const { lang } = useLanguage();
  return (
    <li className={css.row}>
      <Link href={pageOf(chat.id)}>
        <Likeness chat={chat} />
        <b>
          {chat.name}{" "}
          {chat.is_branch && (
            <Tag tone="truth">
              <GitBranch size={11} aria-hidden /> {say("a_branch")}
            </Tag>
          )}
        </b>
        <time>{new Date(chat.saved_at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })}</time>
        <span lang={chat.lang}>{spoken(chat.last_words, true)}</span>
      </Link>
      <Button kind="quiet" icon={Trash2} label={say("delete_chat", { name: chat.name })} onClick={onDelete} />
    </li>
  );
}

function Deleting({ chat, onGone, onClose }: { chat: Chat; onGone: () => Promise<unknown>; onClose: () => void }) {
  const say = useSay();
  const remove = api.useMutation("delete", "/api/chats/{chat}", { onSuccess: () => onGone().then(onClose) });
  return (
    <Dialog title={say("delete_chat", { name: chat.name })} onClose={onClose}>
      <p>{say("delete_chat_about")}</p>
      <Failure error={remove.error} />
      <Row>
        <Button onClick={onClose}>{say("cancel")}</Button>
        <Button
          kind="seal"
          disabled={remove.isPending}
          onClick={() => remove.mutate({ params: { path: { chat: chat.id } } })}
        >
          {say("delete")}
        </Button>
      </Row>
    </Dialog>
  );
}
