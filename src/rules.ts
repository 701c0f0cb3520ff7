export * as puppets from "./puppets/rules/index.ts";
