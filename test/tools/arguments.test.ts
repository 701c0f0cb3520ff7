import { expect, test } from "vitest";
import { parseRequest } from "../../tools/cli/arguments.ts";

test.each([
  [[], { command: "help" }],
  [["install", "--help"], { command: "help" }],
  [["--version"], { command: "version" }],
  [["play"], { command: "play", port: 30600, open: true }],
  [["Play", "--port", "0", "--no-open"], { command: "play", port: 0, open: false }],
  [["play", "--port=65535"], { command: "play", port: 65535, open: true }],
  [["install"], { command: "install", data: undefined, link: false }],
  [["install", "--data", "My Games", "--link"], { command: "install", data: "My Games", link: true }],
])("reads %j", (words, request) => {
  expect(parseRequest(words)).toEqual(request);
});

test.each([
  [["dance"], 'Unknown command "dance"'],
  [["play", "--data", "x"], "Unknown option '--data'"],
  [["play", "8080"], "Unexpected argument '8080'"],
  [["play", "--port"], "argument missing"],
  [["install", "--data", ""], "--data needs a folder"],
  ...["", "abc", "-1", "80.5", "65536", "0x50"].map((port): [string[], string] => [
    ["play", `--port=${port}`],
    `0 to 65535, not "${port}"`,
  ]),
])("refuses %j, naming the cause", (words, message) => {
  expect(() => parseRequest(words)).toThrow(message);
});
