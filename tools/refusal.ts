/** A failure that the user can put right, so it is shown as its message alone, with no stack trace. */
export class Refusal extends Error {}

/** Runs a command's work. A refusal is printed and fails the process; anything else is a bug and is thrown. */
export async function runCommand(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
