import { mapValues } from "es-toolkit";
import { SEATS, type SeatName, type World } from "../protocol.ts";
import { button, find, h, iconButton, select } from "../shared/dom.ts";
import { fetchManifest } from "../shared/files.ts";
import { SAMPLES } from "../shared/samples.ts";
import { addressWith, readAddress, seatName } from "./address.ts";
import type { TableControls } from "./controls.ts";
import { Server, type Seat } from "./server.ts";
import { lockSample } from "./storage.ts";

declare global {
  interface Window {
    table?: TableControls;
    /** A world to open in a new profile instead of building the sample, which saves a test the wait. */
    startingWorld?: World;
  }
}

function drawBar(server: Server): void {
  const { core, sample, theme } = server.address;
  document.body.className = `theme-${theme}`;
  const seated = (name: SeatName): Seat[] => server.seats.filter((seat) => seat.name === name);
  const toggles = Object.keys(SEATS).map((key) => {
    const name = seatName(key);
    const onclick = async (): Promise<void> => {
      if (seated(name).length) for (const seat of seated(name)) leave(server, seat);
      else await join(server, name);
      history.replaceState(null, "", addressWith("seats", server.seats.map((seat) => seat.name).join(",")));
    };
    const state = { "aria-pressed": String(seated(name).length > 0), style: `--seat: ${SEATS[name].color}` };
    return h("button.seat-toggle", { onclick, ...state }, SEATS[name].name);
  });
  const picker = (key: string, label: string, choices: Record<string, string>, chosen: unknown): HTMLElement => {
    const onchange = ({ target }: { target: HTMLSelectElement }): void =>
      location.assign(addressWith(key, target.value));
    return select({ "aria-label": label, onchange }, choices, chosen);
  };
  const titles = mapValues(SAMPLES, ({ title }) => title);
  const other = theme === "dark" ? "light" : "dark";
  find("#controls").replaceChildren(
    h("div", { role: "group", "aria-label": "Seats" }, ...toggles),
    picker("sample", "Sample world", titles, sample),
    picker("core", "Foundry version to stand in for", { 13: "As V13", 14: "As V14" }, core),
    iconButton(`Use the ${other} theme`, "circle-half-stroke", () => {
      server.address.theme = other;
      server.tell((seat) => seat.theme.asEvent(other));
      history.replaceState(null, "", addressWith("theme", other));
      drawBar(server);
    }),
    resetButton(() => server.forget()),
  );
}

function resetButton(forget: () => Promise<void>): HTMLElement {
  return button("Reset", "rotate-left", async () => {
    if (!confirm("Start this sample again? Everything that you changed in it will be lost.")) return;
    await forget();
    location.reload();
  });
}

async function join(server: Server, name: SeatName): Promise<void> {
  const seat = server.add(name);
  find("#seats").append(h("div.seat", { style: `--seat: ${SEATS[name].color}` }, seat.frame));
  drawBar(server);
  await seat.started.promise;
}

function leave(server: Server, seat: Seat): void {
  const holder = seat.frame.parentElement;
  server.remove(seat);
  holder?.remove();
  drawBar(server);
}

async function start(): Promise<void> {
  const address = readAddress(location.search);
  await lockSample(address.sample, () => {
    find("#status").textContent = "This sample is open in another tab. Play there, or close that tab to carry on here.";
  });
  const server = new Server(address, await fetchManifest());
  const joinAll = async (names: SeatName[]): Promise<void> => {
    await Promise.all(names.map((name) => join(server, name)));
  };
  drawBar(server);
  await server.open(window.startingWorld);
  find("#status").textContent = "";
  await joinAll(server.address.seats);
  window.table = {
    writes: server.writes,
    idle: () => server.idle(),
    dump: () => server.dump(),
    join: (name) => join(server, seatName(name)),
    leave(name): void {
      const seat = server.seats.findLast((candidate) => candidate.name === name);
      if (!seat) throw new Error(`${name} is not at the table.`);
      leave(server, seat);
    },
    async load(world): Promise<void> {
      const seats = [...server.seats];
      for (const seat of seats) leave(server, seat);
      await server.load(world);
      await joinAll(seats.map(({ name }) => name));
    },
  };
}

start().catch((error: Error) => {
  find("#status").textContent = `The table could not start. ${error.message}`;
  throw error;
});
