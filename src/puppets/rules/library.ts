// What `time-puppets/rules` offers. The system starts with index.ts alone, and loads the rest on demand.
export * from "./forecast.ts";
export * from "./index.ts";
export * from "./surprise.ts";
