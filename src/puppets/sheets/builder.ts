export async function openBuilder(_actor?: Actor.Implementation): Promise<void> {
  throw new Error("The builder is not written yet.");
}

export async function surpriseMe(_actor?: Actor.Implementation): Promise<void> {
  throw new Error("The builder is not written yet.");
}
