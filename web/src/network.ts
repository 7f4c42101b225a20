// The game's way to the leaderboard. src/platform/outside/web.rs is the other side.

export async function request(
  url: string,
  token: string | undefined,
  kind: string | undefined,
  body: string | undefined,
  patience: number,
): Promise<{ status: number; text: string }> {
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(kind && { "Content-Type": kind }) },
    body: body ?? null,
    credentials: "omit",
    cache: "no-store",
    signal: AbortSignal.timeout(patience),
  });
  return { status: response.status, text: await response.text() };
}

export function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The address comes from a server, so nothing but a web page is opened. */
export function openPage(url: string): void {
  if (/^https?:\/\//i.test(url)) open(url, "_blank", "noopener");
}

export function ownOrigin(): string {
  return new URL(".", location.href).href;
}
