/** The outer page: its top bar, and the seats under it. */
import { isEqual, mapValues } from "es-toolkit";
import { SEATS, type Destination, type SeatName } from "../protocol.ts";
import { button, find, h, icon, iconButton, select } from "../shared/dom.ts";
import { ADVENTURES, SAMPLES, SOLOS } from "../shared/samples.ts";
import { say } from "../shared/words.ts";
import { addressWith, seatName } from "./address.ts";
import { offerForPrinting } from "./printing.ts";
import type { Seat, Server } from "./server.ts";
import { WorldStorage } from "./storage.ts";

export async function join(server: Server, name: SeatName): Promise<void> {
  const seat = server.add(name);
  const starting = h("p.starting", say("Setting the table…"));
  find("#seats").append(h("div.seat", { style: `--seat: ${SEATS[name].color}` }, seat.frame, starting));
  drawBar(server);
  await seat.started.promise.finally(() => starting.remove());
  offerForPrinting(seat.frame);
}

export function leave(server: Server, seat: Seat): void {
  const holder = seat.frame.closest(".seat");
  server.remove(seat);
  holder?.remove();
  drawBar(server);
}

function group(id: string, label: string, buttons: HTMLElement[]): HTMLElement {
  return h("div.switch", { id, role: "group", "aria-label": label }, ...buttons);
}

function link(server: Server, label: string, to: Destination, isHere: boolean): HTMLElement {
  return h("button", { onclick: () => isHere || server.go(to), "aria-pressed": String(isHere) }, label);
}

function seatToggle(server: Server, name: SeatName): HTMLElement {
  const seated = server.seen.filter((seat) => seat.name === name);
  const onclick = async (): Promise<void> => {
    if (seated.length) for (const seat of seated) leave(server, seat);
    else await join(server, name);
    history.replaceState(null, "", addressWith({ seats: server.seen.map((seat) => seat.name).join(",") }));
  };
  const state = { "aria-pressed": String(seated.length > 0), style: `--seat: ${SEATS[name].color}` };
  return h("button.seat-toggle", { onclick, ...state }, SEATS[name].name);
}

/** A solo fight has one player and one Guide. Any other sample seats whoever is asked for. */
function seatButtons(server: Server): HTMLElement[] {
  const { sample, seats } = server.address;
  if (!SAMPLES[sample]?.solo) return Object.keys(SEATS).map((name) => seatToggle(server, seatName(name)));
  const sit = (label: string, ...these: SeatName[]): HTMLElement =>
    link(server, label, { sample, seats: these }, isEqual(seats, these));
  return [sit(say("Player"), "player1"), sit(say("Guide"), "guide"), sit(say("Side by side"), "guide", "player1")];
}

function picker(key: string, label: string, choices: Record<string, string>, chosen: unknown): HTMLElement {
  const onchange = ({ target }: { target: HTMLSelectElement }): void =>
    location.assign(addressWith({ [key]: target.value }));
  return select({ name: key, "aria-label": label, onchange }, choices, chosen);
}

function options(server: Server): HTMLElement[] {
  const { core, sample, theme } = server.address;
  const titles = mapValues(SAMPLES, ({ title }) => say(title));
  const languageNames = Object.fromEntries(server.manifest.languages.map(({ lang, name }) => [lang, name]));
  const other = theme === "dark" ? "light" : "dark";
  return [
    picker("sample", say("Sample world"), titles, sample),
    picker("lang", say("Language of the system"), languageNames, document.documentElement.lang),
    picker("core", say("Foundry version to stand in for"), { 13: say("As V13"), 14: say("As V14") }, core),
    iconButton(other === "dark" ? say("Use the dark theme") : say("Use the light theme"), "circle-half-stroke", () => {
      server.address.theme = other;
      server.tell((seat) => seat.theme.asEvent(other));
      history.replaceState(null, "", addressWith({ theme: other }));
      drawBar(server);
    }),
    button(say("Reset"), "rotate-left", async () => {
      if (!confirm(say("Start this sample again? Everything that you changed in it will be lost."))) return;
      await server.forget();
      location.reload();
    }),
  ];
}

/** Opens the options on a screen that is too narrow to show them in the bar. */
function optionsToggle(): HTMLElement {
  const onclick = (): string => (toggle.ariaExpanded = String(toggle.ariaExpanded !== "true"));
  const state = {
    id: "options-toggle",
    "aria-label": say("Options"),
    "aria-expanded": "false",
    "aria-controls": "options",
  };
  const toggle: HTMLElement = h("button.icon-button", { onclick, ...state }, icon("bars"));
  return toggle;
}

export function drawBar(server: Server): void {
  const { sample, theme } = server.address;
  document.body.className = `theme-${theme}`;
  const games = SOLOS.map(([id, { game }]) => link(server, game, { sample: id }, id === sample));
  find("#controls").replaceChildren(
    group("games", say("What to play"), [
      ...games,
      link(server, say("Adventures"), ADVENTURES, sample === ADVENTURES.sample),
    ]),
    group("seating", say("Seats"), seatButtons(server)),
    optionsToggle(),
    h("div", { id: "options" }, ...options(server)),
  );
}

/** Someone who meets the solo fight for the first time may have come back for the sample fight. */
export async function offerEarlierWorld(server: Server): Promise<void> {
  if (!(await new WorldStorage("fight", () => ({})).read())) return;
  const note = find("#earlier");
  note.append(
    h("span", say("Your earlier game is kept as the sample “{title}”.", { title: say(SAMPLES.fight?.title ?? "") })),
    button(say("Open it"), "folder-open", () => server.go({ sample: "fight" })),
    iconButton(say("Close this note"), "xmark", () => note.replaceChildren()),
  );
}
