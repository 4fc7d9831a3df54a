// What stands in the way of any verb, device, phase or ending, at the moment on screen.

import { useState } from "react";
import { api, http, type Schema } from "../api/client";
import { useWatching } from "../run/context";
import { Search, Tag } from "../ui/controls";
import { Empty, Fetched } from "../ui/states";
import css from "./lists.module.css";
import { Note, Section, useSay } from "./parts";
import { useAsOf } from "./useAsOf";

const KINDS = ["verb", "device", "phase", "ending"] as const;
const BETWEEN_SENTENCES = /(?<=\.) (?=\p{Lu})|(?<=。) /gu;
type Rule = Schema["NamedRule"];

export function WhyNot({ who }: { who: string }) {
  const say = useSay();
  const { run } = useWatching();
  const [sought, setSought] = useState("");
  const rules = api.useQuery("get", "/api/why-not/names", { params: { query: { run } } });
  const fits = ({ id, name, about }: Rule) =>
    `${id} ${name} ${about}`.toLowerCase().includes(sought.trim().toLowerCase());

  return (
    <>
      <div className={css.controls}>
        <Search label={say("search_rules")} value={sought} onChange={setSought} />
        <Note>{say("why_not_hint")}</Note>
      </div>
      <Fetched query={rules}>
        {(all) => {
          const found = all.filter(fits);
          if (found.length === 0) return <Empty>{say("no_match")}</Empty>;
          return KINDS.filter((kind) => found.some((rule) => rule.kind === kind)).map((kind) => (
            <Section key={kind} title={say(`rules_${kind}`)}>
              <ul className={css.rules}>
                {found
                  .filter((rule) => rule.kind === kind)
                  .map((rule) => (
                    <Asked key={rule.id} who={who} rule={rule} />
                  ))}
              </ul>
            </Section>
          ));
        }}
      </Fetched>
    </>
  );
}

function Asked({ who, rule }: { who: string; rule: Rule }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {rule.name}
        {rule.name !== rule.id.replaceAll("_", " ") && <code>{rule.id}</code>}
      </button>
      {isOpen && <Findings who={who} rule={rule} />}
    </li>
  );
}

function Findings({ who, rule }: { who: string; rule: Rule }) {
  const say = useSay();
  const findings = useAsOf(["why-not"], { who, name: rule.id }, (query) =>
    http.GET("/api/why-not", { params: { query } }),
  );
  return (
    <div className={css.findings}>
      {rule.about && <Note>{rule.about}</Note>}
      <Fetched query={findings}>
        {(found) =>
          found
            .filter(({ kind, name }) => kind === rule.kind && name === rule.id)
            .map(({ name, possible, reason }) => (
              <div key={name}>
                <Tag tone={possible ? "belief" : "mistake"}>{say(possible ? "possible" : "impossible")}</Tag>
                <p>{reason.replace(BETWEEN_SENTENCES, "\n")}</p>
              </div>
            ))
        }
      </Fetched>
    </div>
  );
}
