// Remakes every picture in docs/pictures, at the practice table.
import { Rig } from "../../test/harness/rig.ts";
import { builderPictures } from "./builder.ts";
import { puppetsPictures } from "./puppets.ts";
import { retraPictures } from "./retra.ts";
import { soloAnimation } from "./solo.ts";

const rig = await Rig.start();
try {
  for (const pictures of [soloAnimation, puppetsPictures, builderPictures, retraPictures]) await pictures(rig);
} finally {
  await rig.stop();
}
