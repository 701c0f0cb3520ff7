import type { Manifest } from "../protocol.ts";

export const SYSTEM_PATH = "systems/time-puppets";

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Could not load ${path} (${response.status}).`);
  return response.text();
}

export async function fetchJson<T>(path: string): Promise<T> {
  return JSON.parse(await fetchText(path)) as T;
}

export function fetchManifest(): Promise<Manifest> {
  return fetchJson(`${SYSTEM_PATH}/system.json`);
}
