// Takes a character's seat in a run.

import { answer } from "../answer";
import { http } from "../api/client";

/** The seat from which a mystery is played. */
export const PLAYER = "player";

/** Gives the address of the seat's page. Any earlier one stops working. */
export async function takeSeat(run: string, who: string) {
  const { token } = await answer(http.POST("/api/seats", { params: { query: { run } }, body: { who } }));
  return `/seat/${token}`;
}
