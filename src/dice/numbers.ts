function refusal(name: string, value: unknown, wanted: string): Error {
  const shown = typeof value === "string" ? `"${value}"` : typeof value === "object" && value ? "an object" : value;
  const message = `${name} must be ${wanted}, not ${String(shown)}.`;
  return typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

/** Macros call the rules with no type checker, so a number is checked where it enters. */
export function checkFinite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw refusal(name, value, "a finite number");
  return value;
}

/** The same for a count, which may have bounds. */
export function checkInteger(name: string, value: number, least = -Infinity, most = Infinity): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const bounds = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of ${least} or more` : "";
  throw refusal(name, value, `a whole number${bounds}`);
}
