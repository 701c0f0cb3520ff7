/** The package as npm installs it: only its `files` and its `dependencies`, away from the checkout. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bin, dependencies, files, name } from "../../package.json";
import { root } from "../../tools/paths.ts";
import { example } from "../features/modules/examples.ts";
import { folderWith } from "./folders.ts";

function installed() {
  const project = folderWith();
  const modules = join(project, "node_modules");
  for (const file of ["package.json", ...files])
    cpSync(join(root, file), join(modules, name, file), { recursive: true });
  for (const needed of Object.keys(dependencies))
    symlinkSync(join(root, "node_modules", needed), join(modules, needed), "junction");
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  return { project, node, command: join(modules, name, bin[name]) };
}

test("the rules can be imported by the package's name", () => {
  const script = `import { puppets } from "time-puppets/rules";
    console.log(puppets.attack({ skill: 1, bonus: 0, armor: 4 }, () => 3).total)`;
  expect(installed().node("--input-type=module", "--eval", script).trim()).toBe("7");
});

test("a module compiles against the package's types, and a misspelling does not", { timeout: 60_000 }, () => {
  const { project, node } = installed();
  const wrong = [
    `void game.system.api.atack;`,
    `void game.system.api.hazard({ harm: "tickling" });`,
    `void game.system.api.rules.retra.contestOdds("2");`,
    `export const a: SystemHooks["time-puppets.preAction"] = ({ modifiers }) => void modifiers.push({ label: "", amount: "1" });`,
    `export const b: SystemHooks["time-puppets.settled"] = (_, { changes }) => void changes[0]?.befor;`,
  ];
  const source = [example("Types", "ts"), ...wrong.map((line) => `// @ts-expect-error\n${line}`)];
  writeFileSync(join(project, "module.mts"), source.join("\n"));
  const options = "--strict --noEmit --module nodenext --lib es2023".split(" ");
  expect(node(join(root, "node_modules/typescript/bin/tsc"), ...options, "module.mts")).toBe("");
});

test("the command installs the system", () => {
  const { project, node, command } = installed();
  mkdirSync(join(project, "Foundry/Data/systems"), { recursive: true });
  node(command, "install", "--data", "Foundry");
  expect(existsSync(join(project, "Foundry/Data/systems/time-puppets/system.json"))).toBe(true);
});

test("the command serves the table and the system", async () => {
  const { project, command } = installed();
  const server = spawn(process.execPath, [command, "play", "--port", "0", "--no-open"], { cwd: project });
  onTestFinished(() => void server.kill());
  const [address] = /http\S+/.exec(String(await once(server.stdout, "data")))!;
  expect(await (await fetch(address)).text()).toContain("<script");
  expect(await (await fetch(`${address}systems/time-puppets/system.json`)).json()).toMatchObject({ id: name });
});
