// Writes src/link/api.gen.ts from the OpenAPI description on standard input.
import { mkdir, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const description = JSON.parse(await text(process.stdin));
const types = await openapiTS(description, {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
  defaultNonNullable: false,
});
const folder = new URL("../src/link/", import.meta.url);
await mkdir(folder, { recursive: true });
await writeFile(
  new URL("api.gen.ts", folder),
  `// Code generated from the Go types by \`make types\`. DO NOT EDIT.\n\n${astToString(types)}`,
);
