export * as puppets from "./puppets/rules/index.ts";
export * as retra from "./retra/rules/index.ts";
