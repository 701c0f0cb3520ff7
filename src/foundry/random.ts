/** One at random, for choices that no rule has dice for, such as a name. */
export function pickRandom<T>(choices: readonly T[]): T | undefined {
  return choices[Math.floor(Math.random() * choices.length)];
}
