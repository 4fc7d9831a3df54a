// The server's records of a chat, and its addresses.

import { addressOf, type Schema } from "../api/client";
import type { paths } from "../api/schema";

export type Sheet = paths["/api/chats/{chat}"]["get"]["responses"][200]["content"]["application/json"];
export type Settings = Sheet["settings"];
export type Exchange = Sheet["exchanges"][number];
export type Message = NonNullable<Exchange["said"]>;
export type Memory = Sheet["candidates"][number];
export type Passage = Schema["Citation"]["passage"];

export const pageOf = (chat: string) => `/chat/${encodeURIComponent(chat)}`;

/** For a stream, a picture or a download. */
export const addressIn = (chat: string, path: keyof paths, query = {}) =>
  addressOf(path, query).replace("{chat}", encodeURIComponent(chat));

/** Sends a file as it is. The schema calls bytes a string. */
export const asBody = (file: File) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});
