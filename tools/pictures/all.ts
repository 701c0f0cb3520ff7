// Remakes every picture in docs/pictures, at the practice table.
import { builderPictures } from "./builder.ts";
import { puppetsPictures } from "./puppets.ts";
import { retraPictures } from "./retra.ts";

await puppetsPictures();
await builderPictures();
await retraPictures();
