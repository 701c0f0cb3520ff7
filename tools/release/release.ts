import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { type Manifest, readBuiltSystem } from "../manifest.ts";
import { filesIn } from "../paths.ts";
import { Refusal } from "../refusal.ts";
import { MAX_ZIP_BYTES, formatBytes, scriptSize } from "./sizes.ts";

/** Where Foundry finds this release and later ones. Outside GitHub there is no repository, and so no address. */
function addresses({ id, version }: Manifest, env: NodeJS.ProcessEnv): Record<string, string> {
  const { GITHUB_REPOSITORY: repository, GITHUB_REF_TYPE: refType, GITHUB_REF_NAME: ref } = env;
  if (!repository) return {};
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new Refusal(`GITHUB_REPOSITORY must read "owner/name", not "${repository}".`);
  }
  if (refType === "tag" && ref !== `v${version}`) {
    throw new Refusal(`The tag is ${ref}, but package.json has version ${version}, whose tag is v${version}.`);
  }
  const url = `https://github.com/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${id}.zip`,
  };
}

/** Writes the zip and manifest that Foundry's installer expects, and returns the sizes. If the zip is too large, it writes neither. */
export function writeRelease(dist: string, out: string, env: NodeJS.ProcessEnv): string[] {
  rmSync(out, { recursive: true, force: true });
  const built = readBuiltSystem(dist);
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...addresses(built, env) }, null, 2)}\n`);
  const files = Object.fromEntries(filesIn(dist).map((file) => [file, readFileSync(join(dist, file))]));
  const zip = zipSync({ ...files, "system.json": manifest }, { level: 9 });
  if (zip.length > MAX_ZIP_BYTES) {
    throw new Refusal(
      `The release zip is ${formatBytes(zip.length)}, over its limit of ${formatBytes(MAX_ZIP_BYTES)}.`,
    );
  }
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, `${built.id}.zip`), zip);
  writeFileSync(join(out, "system.json"), manifest);
  return [`all script, gzip: ${formatBytes(scriptSize(dist))}`, `release zip: ${formatBytes(zip.length)}`];
}
