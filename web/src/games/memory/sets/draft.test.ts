import { expect, test } from "vitest";
import { bodyOf, draftOf, listOf } from "./draft";

const pair = (a: string, b = a) => ({ a: { text: a }, b: { text: b } });

test("words are written back as they would be typed, and quoted where they could be misread", () => {
  expect(listOf([pair("cat"), pair("mouse, rat")])).toMatchObject({
    text: "cat\nmouse, rat",
    separator: "none",
  });
  expect(listOf([pair("7 × 8", "56"), pair("taxi")])).toMatchObject({ text: "7 × 8 = 56\ntaxi = taxi" });
  expect(listOf([pair("x = 2", '5" nail')])).toMatchObject({
    text: '"x = 2"; "5"" nail"',
    separator: "semicolon",
  });
  expect(listOf([pair("1. Mai"), pair("2. Mai")]).text).toBe('"1. Mai"; "1. Mai"\n"2. Mai"; "2. Mai"');
});

test("every pair with a photo survives the editor, even one that it has no form for", () => {
  const [x, y, z] = ["x", "y", "z"].map((photo) => ({ text: photo, photo }));
  if (!x || !y || !z) throw new Error("three sides were made");
  const pairs = [
    { a: x, b: x },
    { a: y, b: { text: "why" } },
    { a: { text: "zed" }, b: z },
  ];
  expect(bodyOf(draftOf({ name: "", languages: {}, pairs }, {}), ({ id = "" }) => id).pairs).toEqual(pairs);
});
