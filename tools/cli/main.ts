#!/usr/bin/env node
import { join } from "node:path";
import { version } from "../../package.json";
import { root } from "../paths.ts";
import { runCommand } from "../refusal.ts";
import { parseRequest, usage } from "./arguments.ts";
import { checkDataFolder, defaultFolders, findDataFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { announce, play } from "./play.ts";

await runCommand(async () => {
  const request = parseRequest(process.argv.slice(2));
  switch (request.command) {
    case "help":
      return console.log(usage);
    case "version":
      return console.log(version);
    case "play": {
      const { url } = await play(root, request.port);
      return announce(url, request.open);
    }
    case "install": {
      const data = request.data === undefined ? findDataFolder(defaultFolders()) : checkDataFolder(request.data);
      const { target, backup } = await install({ source: join(root, "dist"), data, link: request.link });
      console.log(`${request.link ? "Linked" : "Installed"} Time Puppets ${version} at ${target}`);
      if (backup) console.log(`Files and packs that had changed since the last install are kept in ${backup}`);
      return console.log('Restart Foundry, then create a world with the game system "Time Puppets".');
    }
  }
});
