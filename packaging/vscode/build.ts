// Gathers the extension in dist/, with its libraries bundled so that it installs offline.
import { buildSync } from "esbuild";
import * as fs from "node:fs";
import manifest from "./package.json";

const PROJECT = "../..";
const COPIED_FILES = [
  "README.md",
  "language-configuration.json",
  "package.nls.json",
  "package.nls.pt-br.json",
  "rhai.tmLanguage.json",
];

function read(file: string): string {
  return fs.readFileSync(file, "utf8");
}

function versionOfRulelab(): string {
  const version = /^version = "(.+)"/m.exec(read(`${PROJECT}/Cargo.toml`))?.[1];
  if (!version) throw new Error("Cargo.toml gives no version.");
  return version;
}

/** Returns the folder of each library that went into the bundle. */
function bundle(): string[] {
  const { metafile } = buildSync({
    entryPoints: ["src/extension.ts"],
    outfile: "dist/extension.js",
    bundle: true,
    external: ["vscode"],
    platform: "node",
    // What the oldest supported VS Code runs on.
    target: "node16",
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort();
}

function licenceOf(folder: string): string {
  const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file.`);
  return `==== ${folder.replace(/.*node_modules\//, "")} ====\n\n${read(`${folder}/${file}`)}`;
}

fs.rmSync("dist", { recursive: true, force: true });
const libraries = bundle();
for (const file of COPIED_FILES) fs.copyFileSync(file, `dist/${file}`);

const licences = [
  "rulelab is under the MIT or the Apache-2.0 licence, as you choose. The licences of the libraries in it follow those.",
  read(`${PROJECT}/LICENSE-MIT`),
  read(`${PROJECT}/LICENSE-APACHE`),
  ...libraries.map(licenceOf),
];
fs.writeFileSync("dist/LICENSE.txt", licences.join("\n\n"));

const shippedManifest = { ...manifest, version: versionOfRulelab(), files: ["*"], scripts: {}, devDependencies: {} };
fs.writeFileSync("dist/package.json", JSON.stringify(shippedManifest, null, 2));
