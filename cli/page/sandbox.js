// The sandbox's sidebar of people and rooms, its notices and its countdowns.

import { countdowns, enter, fetchRooms, followNewest, idle, mount, onRender, suggestAtOnce } from "./simulator.js";

const POLL_MS = 250;
const RETRY_MS = 2000;
const NOTICE_MS = 5000;
const LOST = "This page has lost the sandbox. Reload it, or open the newest address in your terminal.";
const UNITS = { week: 604800, day: 86400, hour: 3600, minute: 60, second: 1 };
const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function group(name) {
  return element("div", { role: "group", ariaLabel: name }, element("h2", {}, name));
}

const people = group("You are");
const places = group("Looking at");
const credit = element("small", {}, "Discord is simulated by SimCord");
const sidebar = element("nav", { id: "sandbox-rooms", ariaLabel: "People and channels" }, people, places, credit);
const notice = element("p", { id: "sandbox-notice", role: "status" });
const tabs = new Map();
let world;
let wanted = null; // A room that has been tapped, which the server may not know yet.
let noticeEnds;

const me = () => world.people.find((person) => [person.channel.key, person.dms.key].includes(world.here));
const inDms = () => world.here === me().dms.key;

function say(text, milliseconds) {
  clearTimeout(noticeEnds);
  notice.textContent = text;
  if (milliseconds) noticeEnds = setTimeout(() => say(""), milliseconds);
}

function go(key) {
  if (key === world.here) return;
  say("");
  world.here = wanted = key;
  sessionStorage.room = key;
  enter(key);
  drawSidebar();
}

/** Buttons are made once and then changed, so that one is never replaced under a finger. */
function drawTab(parent, label, { current, unread, quiet = false, room }) {
  if (!tabs.has(label)) {
    const mark = element("span", { className: quiet ? "unread quiet" : "unread", ariaHidden: "true" });
    tabs.set(label, parent.appendChild(element("button", { type: "button" }, label, mark)));
  }
  const tab = tabs.get(label);
  tab.ariaCurrent = String(current);
  tab.title = unread ? `${unread} unread` : "";
  tab.lastChild.textContent = unread || "";
  tab.onclick = () => go(room.key);
}

function drawSidebar() {
  for (const person of world.people) {
    const { unread } = person.dms;
    const room = unread || inDms() ? person.dms : person.channel;
    drawTab(people, person.name, { current: person === me(), unread: person === me() ? 0 : unread, room });
  }
  const { channel, dms } = me();
  drawTab(places, `#${world.channel}`, { current: !inDms(), unread: channel.unread, quiet: true, room: channel });
  drawTab(places, "DMs", { current: inDms(), unread: dms.unread, room: dms });
}

function runCountdowns() {
  for (const time of world ? countdowns() : []) {
    const seconds = (Date.parse(time.dateTime) - Date.parse(world.now)) / 1000;
    const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name]) ?? "second";
    const text = relative.format(Math.round(seconds / UNITS[unit]), unit);
    if (time.textContent !== text) time.textContent = text;
  }
}

function show(latest) {
  const reloaded = !world && latest.people.some((p) => [p.channel.key, p.dms.key].includes(sessionStorage.room));
  world = { ...latest, here: wanted ?? latest.here };
  drawSidebar();
  runCountdowns();
  if (reloaded) {
    go(sessionStorage.room);
  } else if (me().dms.beckons && !inDms()) {
    go(me().dms.key);
    say(`Your hand came by DM. The table is in #${world.channel}.`, NOTICE_MS);
  }
}

async function poll() {
  if (idle()) wanted = null;
  const latest = await fetchRooms().catch(() => LOST);
  if (latest === LOST) {
    say(LOST);
  } else if (latest) {
    if (notice.textContent === LOST) say("");
    show(latest);
  }
  setTimeout(poll, latest === LOST ? RETRY_MS : POLL_MS);
}

mount(sidebar, notice);
followNewest();
suggestAtOnce();
onRender(runCountdowns);
poll();
