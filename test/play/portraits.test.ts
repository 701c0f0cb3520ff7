import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { sit } from "../harness/sitting.ts";

test.each(["puppet", "local", "creature"])("each new %s has its own portrait, of sixty or more", async (type) => {
  const { guide } = await sit({ seats: ["guide"] });
  const { names, faces } = await guide.read(async (_, kind) => {
    const made = [];
    for (const name of ["A", "B", "C"]) made.push(await Actor.create({ type: kind, name }));
    return { names: made[0].system.portraits, faces: made.map((one) => [one.img, one.prototypeToken.texture.src]) };
  }, type);
  const folder = `assets/${type === "creature" ? "retra" : "puppets"}/portraits/${type}/`;
  expect(new Set(names).size).toBeGreaterThanOrEqual(60);
  expect(names.filter((name) => !existsSync(`dist/${folder}${name}.svg`))).toEqual([]);
  expect(new Set(faces.flat()).size).toBe(3);
  expect(faces[0][1]).toContain(folder);
});

test("another portrait changes the tokens that wear the old one, and a chosen picture is left alone", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const first = await guide.read(async () => {
    const { id, img } = await Actor.create({ type: "local", name: "Senator" });
    const tokens = [img, "icons/svg/skull.svg"].map((src, n) => ({ name: `S${n}`, actorId: id, texture: { src } }));
    await canvas.scene.createEmbeddedDocuments("Token", tokens);
    return img;
  });
  const sheet = await guide.sheet("Senator");
  await guide.press(sheet, "anotherPortrait");
  const [img, ...worn] = await guide.read(({ token }) => {
    const senator = game.actors.getName("Senator");
    return [senator.img, ...[senator.prototypeToken, token("S0"), token("S1")].map(({ texture }) => texture.src)];
  });
  expect(img).not.toBe(first);
  expect(worn).toEqual([img, img, "icons/svg/skull.svg"]);
  await guide.run(() => game.actors.getName("Senator").update({ img: "icons/svg/skull.svg" }));
  expect(await sheet.locator('[data-action="anotherPortrait"]').count()).toBe(0);
});
