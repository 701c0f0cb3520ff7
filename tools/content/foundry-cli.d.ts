/** The package has no types. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, pack: string): Promise<void>;
}
