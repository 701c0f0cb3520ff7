// Run by the build in a process of its own, so that a watch build sees the models as they are now.
import { registered, strings } from "./content/system.ts";
import { documentTypes } from "./document-types.ts";
import { messageOf } from "./refusal.ts";

try {
  console.log(JSON.stringify(documentTypes(registered, strings)));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
