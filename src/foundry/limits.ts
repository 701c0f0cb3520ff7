/** The limits on what people type. Each is well above real use. */

/** No number that a user types is larger than this. */
export const MAX_INTEGER = 999;

/** Whether a number that a macro gave is one that a field could hold. */
export function isInteger(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(Number(value)) <= MAX_INTEGER;
}
