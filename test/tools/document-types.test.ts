import { expect, test } from "vitest";
import { fields, registered, strings } from "../../tools/content/system.ts";
import { documentTypes } from "../../tools/document-types.ts";
import { readJson } from "../../tools/manifest.ts";
import { root } from "../../tools/paths.ts";

const { move } = registered.ChatMessage;

function withCard(model) {
  return { ...registered, ChatMessage: { ...registered.ChatMessage, dance: model } };
}

test("the built manifest declares each registered type, and the rich text that the server is to clean", () => {
  const built = readJson(`${root}/dist/system.json`).documentTypes;
  expect(built).toEqual(documentTypes(registered, strings));
  expect(built.ChatMessage).toMatchObject({ item: { htmlFields: ["notes"] }, contest: { htmlFields: ["mishap"] } });
  expect([built.ChatMessage.attack, built.ChatMessage.welcome]).toEqual([{}, {}]);
});

test("a card that is registered joins the manifest, with its rich text at any depth", () => {
  class DanceCard extends move {
    static defineSchema() {
      const verse = () => new fields.SchemaField({ words: new fields.HTMLField(), beats: new fields.NumberField() });
      return { ...super.defineSchema(), chorus: verse(), verses: new fields.ArrayField(verse()) };
    }
  }
  const named = { TYPES: { ...strings.TYPES, ChatMessage: { ...strings.TYPES.ChatMessage, dance: "Dance" } } };
  expect(documentTypes(withCard(DanceCard), named).ChatMessage.dance).toEqual({
    htmlFields: ["chorus.words", "verses.*.words"],
  });
});

test("the build names each string and template that a type lacks", () => {
  class DanceCard extends move {
    get template() {
      return "puppets/dance-card";
    }
  }
  const types = { ...withCard(DanceCard), Item: { ...registered.Item, hat: registered.Item.gear } };
  expect(() => documentTypes(types, strings)).toThrow(
    [
      "lang/en.json lacks TYPES.Item.hat.",
      "lang/en.json lacks TYPES.ChatMessage.dance.",
      'The card "dance" lacks its template, templates/puppets/dance-card.hbs.',
    ].join("\n"),
  );
});
