// What the sandbox asks of SimCord's page. No other script knows how that page is built.

const $ = (id) => document.getElementById(id);
const timeline = $("channel-timeline");
const messages = $("channel-message-list");

export function mount(sidebar, notice) {
  $("preview-workspace").prepend(sidebar);
  $("preview-app").append(notice);
}

/** The people and their rooms, or null while the page is opening. Throws if the sandbox cannot be reached. */
export async function fetchRooms() {
  const context = window.simcordPreview?.contextId;
  if (!context && $("preview-app").ariaBusy === "true") return null;
  const headers = { "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": context };
  const response = await fetch("/sandbox/rooms", { headers });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

export const idle = () => window.simcordPreview?.ready;

/** SimCord's own picker sends whatever it holds, and the server reads a room's key as a viewer. */
export function enter(key) {
  const picker = $("viewer-picker");
  picker.append(new Option("", key, true, true));
  picker.dispatchEvent(new Event("change"));
}

/** Discord asks for suggestions as soon as an option is focused. SimCord waits for a key. */
export function suggestAtOnce() {
  $("channel-composer").addEventListener("focusin", ({ target }) => {
    const blank = target.matches('[role="combobox"][aria-label$="required"]') && !target.value;
    if (blank && document.querySelector(".command-empty")) target.dispatchEvent(new Event("input"));
  });
}

/** Only their text tells them from dates and times of day. */
export function countdowns() {
  const times = [...messages.querySelectorAll("time.discord-timestamp")];
  return times.filter((time) => !/\d{4}|\d:\d/.test(time.textContent));
}

export function onRender(listener) {
  new MutationObserver((changes) => {
    if (changes.some((change) => change.target.matches("#channel-message-list, .channel-message"))) listener();
  }).observe(messages, { childList: true, subtree: true });
}

/** As on Discord: stay at the bottom unless the reader scrolls away, and go back there for their answers. */
export function followNewest() {
  let following = true;
  let top = 0;
  let newest;
  const atBottom = () => timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;

  function noteScroll() {
    following = atBottom() || (following && timeline.scrollTop >= top);
    top = timeline.scrollTop;
  }

  function follow() {
    noteScroll();
    if (!following || atBottom()) return;
    timeline.scrollTop = timeline.scrollHeight;
    timeline.dispatchEvent(new Event("scroll")); // Or SimCord would put back the place that it last saw.
  }

  timeline.addEventListener("scroll", noteScroll);
  const sizes = new ResizeObserver(follow);
  sizes.observe(messages);
  sizes.observe(timeline);
  onRender(() => {
    const { lastAction, projectedMessageIds: shown } = window.simcordPreview;
    const arrived = shown.filter((id) => !newest || BigInt(id) > BigInt(newest));
    if (!newest || lastAction?.outcomes.some((outcome) => arrived.includes(outcome.messageId))) {
      following = true;
      top = 0;
    }
    newest = arrived.at(-1) ?? (shown.length ? newest : undefined);
    follow();
  });
}
