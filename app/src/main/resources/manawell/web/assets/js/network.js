// Asks the server, and says so when the answer is slow to come.
import { ask } from "./host.js";

const SLOW = 1_500;
const PATIENCE = 20_000;

// A popover lies above an open dialog too.
const notice = document.getElementById("waiting");
const overdue = new Set();

/** The server's answer and its text, or null if none came. With a body it is a POST. */
export async function request(url, body, controller = new AbortController()) {
  const timers = [
    setTimeout(() => notice.togglePopover(overdue.add(controller).size > 0), SLOW),
    setTimeout(() => controller.abort(), PATIENCE),
  ];
  try {
    const options = { method: body ? "POST" : "GET", body, headers: { "X-Fragment": "1" }, signal: controller.signal };
    const response = await ask(url, options);
    // These two come from a proxy that could not reach the server.
    return [502, 504].includes(response.status) ? null : { response, text: await response.text() };
  } catch {
    return null;
  } finally {
    timers.forEach(clearTimeout);
    overdue.delete(controller);
    notice.togglePopover(overdue.size > 0);
  }
}
