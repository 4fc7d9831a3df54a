// The files of the lore. One from the community is read here before it is let in.

import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../api/client";
import type { paths } from "../api/schema";
import { Button, Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure, Fetched } from "../ui/states";
import { useChat } from "./context";
import css from "./LoreReview.module.css";
import { Note, Row, Stack } from "./parts";
import shared from "./parts.module.css";
import { Checksum, Tier } from "./passages";
import { useSay } from "./say";
import { isOfLore } from "./useReach";

type Source = paths["/api/chats/{chat}/lore"]["get"]["responses"][200]["content"]["application/json"][number];
const PAGE = 40;

export function Sources({ sources }: { sources: Source[] }) {
  const say = useSay();
  const [opened, setOpened] = useState<Source>();
  const [most, setMost] = useState(PAGE);
  const wantsCare = ({ tier, fault }: Source) => Number(tier !== "official" || fault !== null);
  const listed = sources.toSorted((one, other) => wantsCare(other) - wantsCare(one)).slice(0, most);
  return (
    <section className={shared.stack}>
      <Heading>{say("sources")}</Heading>
      <Note>{say(sources.length ? "sources_about" : "no_sources")}</Note>
      <ul className={css.sources}>
        {listed.map((source) => (
          <li key={source.name}>
            <Row>
              <button type="button" disabled={!source.passages} onClick={() => setOpened(source)}>
                {source.name}
              </button>
              <Tier tier={source.tier} />
            </Row>
            <Row>
              <Note>{say("passages", { count: source.passages })}</Note>
              {source.checksum && <Checksum of={source.checksum} />}
            </Row>
            {source.tier === "community" && !source.fault && (
              <Row>
                <Button onClick={() => setOpened(source)}>{say("read_source")}</Button>
              </Row>
            )}
            <Failure error={source.fault && { detail: source.fault }} />
          </li>
        ))}
      </ul>
      {sources.length > most && <Button onClick={() => setMost(most * 3)}>{say("more")}</Button>}
      {opened && <Reading source={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function Reading({ source: { name, tier }, onClose }: { source: Source; onClose: () => void }) {
  const say = useSay();
  const queries = useQueryClient();
  const { params } = useChat();
  const [most, setMost] = useState(PAGE);
  const asked = { params: { ...params, query: { source: name } } };
  const passages = api.useQuery("get", "/api/chats/{chat}/lore/source", asked, { gcTime: 0 });
  const approve = api.useMutation("post", "/api/chats/{chat}/lore/approve", {
    onSuccess: () => queries.invalidateQueries({ predicate: isOfLore }).then(onClose),
  });
  const approved = tier === "community";
  return (
    <Dialog title={name} onClose={onClose}>
      <Fetched query={passages}>
        {(all) => (
          <Stack>
            {all.slice(0, most).map(({ id, title, text, checksum }) => (
              <blockquote key={id + checksum} className={shared.quoted}>
                {title && <h4>{title}</h4>}
                {text}
              </blockquote>
            ))}
            {all.length > most && <Button onClick={() => setMost(most * 3)}>{say("more")}</Button>}
            <Failure error={approve.error} />
            {tier !== "official" && (
              <Button
                kind={approved ? "seal" : "plain"}
                disabled={approve.isPending}
                onClick={() => approve.mutate({ params, body: { source: name, approved } })}
              >
                {say(approved ? "approve_source" : "withdraw_source")}
              </Button>
            )}
          </Stack>
        )}
      </Fetched>
    </Dialog>
  );
}
