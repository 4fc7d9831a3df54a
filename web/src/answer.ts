// Turns the server's refusal into a rejection, which is what a query or a mutation expects.

export type Reply<Data> = { data?: Data; error?: unknown };

export async function answer<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error } = await request;
  if (data === undefined) throw error || new Error("The server gave no answer.");
  return data;
}
