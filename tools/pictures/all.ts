// Remakes every picture in docs/pictures, at the practice table.
import { puppetsPictures } from "./puppets.ts";

await puppetsPictures();
