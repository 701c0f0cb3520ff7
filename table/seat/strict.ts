/** Members that promises, serialisers and test tools probe on any object. */
const PROBED = ["then", "toJSON", "nodeType", "tagName"];

/** Wraps a namespace so that reading a member it lacks throws, instead of giving `undefined` to fail later. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBED.includes(key)) return Reflect.get(target, key, receiver);
      throw new Error(`${name}.${key} is not part of the practice table, or not of this Foundry version.`);
    },
  });
}

export function dropped(member: string, instead: string): never {
  throw new Error(`${member} is deprecated or gone in this Foundry version. Use ${instead}.`);
}

/** Refuses the options that Foundry would act on and the table cannot. */
export function unsupported(call: string, options: object): void {
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (name) throw new Error(`The option "${name}" of ${call} is not supported by the practice table.`);
}
