export * as puppets from "./puppets/rules/library.ts";
export * as retra from "./retra/rules/library.ts";
