// Asking the server, over plain HTTP, whether it is there, which version it is and what the time is.

const PATIENCE_MS = 5000;

/** What to add to `performance.now()` to get the server's time. Until it has answered, we guess. */
let serverOffset = Date.now() - performance.now();

/**
 * In milliseconds since 1970. A phone may correct its own clock at any moment, and this takes no
 * notice. It may stand still while the phone sleeps, and is put right by the next `callServer`.
 */
export const serverTime = () => performance.now() + serverOffset;

/** Gives whether a WebSocket is worth trying. If the server has a newer page, it loads that. */
export async function callServer() {
  const call = new AbortController();
  setTimeout(() => call.abort(), PATIENCE_MS);
  const options = { method: "HEAD", cache: /** @type {const} */ ("no-store"), signal: call.signal };
  const reply = await fetch(location.pathname, options).catch(() => null);
  // A server that turns us away says why over the WebSocket.
  if (!reply?.ok) return reply?.status === 403;
  const date = Date.parse(reply.headers.get("date") ?? "");
  if (date) serverOffset = date - performance.now();
  const version = reply.headers.get("etag")?.match(/"([0-9a-f]{16})"/)?.[1];
  if (!version || version === document.documentElement.dataset.version) return true;
  location.reload();
  return false;
}
