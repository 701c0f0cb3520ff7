// What `time-puppets/rules` offers. The system starts with index.ts alone, and loads the forecast on demand.
export * from "./forecast.ts";
export * from "./index.ts";
