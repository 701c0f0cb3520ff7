let latest: KeyboardEvent | PointerEvent | undefined;

for (const type of ["keydown", "keyup", "pointerdown"] as const)
  addEventListener(type, (event) => (latest = event), true);

export const keyboard = {
  isModifierActive: (modifier: string): boolean => latest?.getModifierState(modifier) ?? false,
};

/** Whether a key press is text for a field, and so no shortcut. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
}
