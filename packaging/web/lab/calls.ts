// Asking the lab's server. `src/lab/protocol.rs` has what is said.

const PATIENCE = 20_000;

/** The lab has answered, and said no. Any other error means that it is away. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function call<Reply>(path: string, secret: string, body?: object): Promise<Reply> {
  const response = await fetch(`/lab/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${secret}`, "accept-language": document.documentElement.lang },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  });
  const reply: unknown = await response.json();
  if (!response.ok) throw new Refusal(response.status, (reply as { error: string }).error);
  return reply as Reply;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
