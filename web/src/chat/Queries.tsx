// Puts questions to the lore, takes marks on what is found, and shows how the search measures up to them.

import { useQueryClient } from "@tanstack/react-query";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import { type FormEvent, useState } from "react";
import { api } from "../api/client";
import { Button, Heading, Search } from "../ui/controls";
import { Failure, Fetched } from "../ui/states";
import { useChat } from "./context";
import css from "./LoreReview.module.css";
import { Note, Row, Scores } from "./parts";
import shared from "./parts.module.css";
import { Hit } from "./passages";
import { useSay } from "./say";
import { isOfLore } from "./useReach";

const RECENT = 6;
const LONGEST = 500;

export function Queries() {
  const say = useSay();
  const { params, sheet } = useChat();
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  const review = api.useQuery("get", "/api/chats/{chat}/lore/review", { params }, { gcTime: 0 });
  const lines = sheet.exchanges
    .map(({ said, help }) => (said && !help ? said.text : ""))
    .filter((text) => text && text.length <= LONGEST);
  const recent = [...new Set(lines.toReversed())].slice(0, RECENT);

  function ask(question: string) {
    setTyped(question);
    setQuery(question.trim());
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    ask(typed);
  }

  return (
    <section className={shared.stack}>
      <Heading>{say("try_question")}</Heading>
      <form className={shared.asking} onSubmit={submit}>
        <Search label={say("question")} maxLength={LONGEST} value={typed} onChange={setTyped} />
        <Button kind="seal" type="submit" disabled={!typed.trim()}>
          {say("search")}
        </Button>
      </form>
      {recent.length > 0 && (
        <div className={css.recent}>
          <Note>{say("from_chat")}</Note>
          {recent.map((text) => (
            <button key={text} type="button" aria-pressed={text === query} onClick={() => ask(text)}>
              {text}
            </button>
          ))}
        </div>
      )}
      {query && <Hits query={query} />}
      <Heading>{say("measures")}</Heading>
      <Fetched query={review}>
        {({ queries, recall, mrr }) => (
          <>
            <dl className={css.measures}>
              {[
                [say("recall"), recall?.toFixed(2) ?? "–"],
                [say("mrr"), mrr?.toFixed(2) ?? "–"],
                [say("marked"), queries.length],
              ].map(([name, figure]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
            <Note>{say("measures_about")}</Note>
            <ul className={css.sources}>
              {queries.map(({ query, recall, reciprocal_rank }) => (
                <li key={query}>
                  <button type="button" onClick={() => ask(query)}>
                    {query}
                  </button>
                  <Scores
                    of={[
                      [say("recall"), recall],
                      [say("reciprocal_rank"), reciprocal_rank],
                    ]}
                  />
                </li>
              ))}
            </ul>
          </>
        )}
      </Fetched>
    </section>
  );
}

function Hits({ query }: { query: string }) {
  const say = useSay();
  const queries = useQueryClient();
  const { params } = useChat();
  const asked = { params: { ...params, query: { query } } };
  const hits = api.useQuery("get", "/api/chats/{chat}/lore/hits", asked, { gcTime: 0 });
  const mark = api.useMutation("post", "/api/chats/{chat}/lore/marks", {
    onSuccess: () => queries.invalidateQueries({ predicate: isOfLore }),
  });
  return (
    <Fetched query={hits}>
      {({ findings, is_canon, marks }) => (
        <>
          <Note>
            {say(is_canon ? "is_canon" : "is_not_canon")} {!findings.length && say("no_hits")}
          </Note>
          <Failure error={mark.error} />
          <ol className={shared.stack}>
            {findings.map((finding) => (
              <Hit key={finding.passage.id} finding={finding}>
                <Row>
                  {[true, false].map((relevant) => {
                    const passage = finding.passage.id;
                    const isMarked = marks[passage] === relevant;
                    const body = { query, passage, relevant: isMarked ? null : relevant };
                    return (
                      <Button
                        key={String(relevant)}
                        icon={relevant ? ThumbsUp : ThumbsDown}
                        aria-pressed={isMarked}
                        onClick={() => mark.mutate({ params, body })}
                      >
                        {say(relevant ? "relevant" : "irrelevant")}
                      </Button>
                    );
                  })}
                </Row>
              </Hit>
            ))}
          </ol>
        </>
      )}
    </Fetched>
  );
}
