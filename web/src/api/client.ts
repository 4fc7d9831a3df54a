// The server's routes, typed from its OpenAPI document.

import createFetchClient from "openapi-fetch";
import createClient from "openapi-react-query";
import type { components, paths } from "./schema";

export type Schema = components["schemas"];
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
