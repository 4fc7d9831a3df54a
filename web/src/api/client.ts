// The server's routes, typed from its OpenAPI document.

import createFetchClient from "openapi-fetch";
import createClient from "openapi-react-query";
import type { components, paths } from "./schema";

type Named = components["schemas"];
/** A name that the companion's records share is qualified by its module. Here it keeps its meaning for a run. */
export type Schema = Named & {
  Exchange: Named["rashomon__runtime__dossier__records__Exchange"];
  Passage: Named["rashomon__runtime__narrator__passage__Passage"];
  Reason: Named["rashomon__runtime__dossier__records__Reason"];
  Recalled: Named["rashomon__runtime__dossier__records__Recalled"];
  Sheet: Named["rashomon__mystery__records__Sheet"];
  Standing: Named["rashomon__beliefs__policy__Standing"];
  Status: Named["rashomon__server__shapes__Status"];
};
const KEPT = "rashomon-token";

/** A seat's page shows its own token and no other, even in the creator's browser. */
function token(): string | null {
  return location.hash.match(/^#\/seat\/([^/?]+)/)?.[1] ?? localStorage.getItem(KEPT);
}

export const keepToken = (creators: string) => localStorage.setItem(KEPT, creators);

/** For what cannot send a header: a stream or a download. */
export function addressOf(path: keyof paths, query: Record<string, string | number | boolean | null | undefined>) {
  const given = Object.entries({ ...query, token: token() }).filter(([, value]) => value != null);
  return `${path}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

export const http = createFetchClient<paths>();
http.use({
  onRequest({ request }) {
    const shown = token();
    if (shown) request.headers.set("Authorization", `Bearer ${encodeURI(shown)}`);
  },
});

/** `api.useQuery("get", path, { params })` and `api.useMutation("post", path)`. An error has a `detail` to show. */
export const api = createClient(http);
