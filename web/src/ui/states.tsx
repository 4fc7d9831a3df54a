// What stands in for content that is coming, missing or refused.

import type { ReactNode } from "react";
import { useWords } from "../words";
import { Button } from "./controls";
import en from "./en.json";
import css from "./states.module.css";
import zh from "./zh.json";

export function Loading() {
  return (
    <p role="status" className={css.loading}>
      {useWords(en, zh)("loading")}
    </p>
  );
}

export function Empty({ children }: { children: ReactNode }) {
  return <p className={css.empty}>{children}</p>;
}

/** Shows the server's reason for a refusal. With no error, it shows nothing. */
export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  const say = useWords(en, zh);
  if (!error) return null;
  const reason = typeof error === "object" && "detail" in error ? String(error.detail) : say("unreachable");
  return (
    <div role="alert" className={css.failure}>
      <p>{reason}</p>
      {retry && <Button onClick={retry}>{say("retry")}</Button>}
    </div>
  );
}

type Query<Data> = { data: Data | undefined; error: unknown; refetch: () => unknown };

/** Renders a query's data once there is some, and its loading or error state until then. */
export function Fetched<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />;
}
