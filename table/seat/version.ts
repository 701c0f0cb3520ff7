/** Whether the first version is after the second. Parts between dots are compared as numbers where they are numbers. */
export function isNewerVersion(first: string | number, second: string | number): boolean {
  return String(first).localeCompare(String(second), "en", { numeric: true }) > 0;
}
