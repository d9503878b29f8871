// Taking work out of the browser, and bringing it in.

import { strToU8, unzipSync, zipSync } from "fflate";

import { byId, element, make } from "../common/elements";
import type { Bench } from "./bench";
import { download, notify, withdraw } from "./page";
import type { Store } from "./store";

const FOLDER = "rulelab-course";
const MOST_ZIP_BYTES = 200 << 20;
const MOST_SCRIPT_BYTES = 1 << 20;

export function listCopies(store: Store): void {
  const copies = Object.entries(store.files()).filter(([path]) => path.startsWith("backups/"));
  const button = ([path, text]: [string, string]) =>
    make(
      "button",
      {
        onclick: () => {
          download(path.replace("backups/", ""), text);
        },
      },
      path,
    );
  byId("backups").replaceChildren(...copies.sort().map(button));
}

/** The table says which entries it wants, and only those are unpacked. */
async function takeInZip(bench: Bench, zip: Uint8Array): Promise<void> {
  const choose = (listed: [string, number][] | null) =>
    bench.table.ask<[string, string][] | null>({ table: { listed } });
  try {
    const entries: [string, number][] = [];
    unzipSync(zip, { filter: ({ name, originalSize }) => entries.push([name, originalSize]) < 0 });
    const wanted = new Map(await choose(entries));
    const files = unzipSync(zip, { filter: ({ name }) => wanted.has(name) });
    const unpacked = [...wanted].map(([entry, path]) => [path, Array.from(files[entry] ?? [])]);
    if (unpacked.length > 0) await bench.tell({ unpacked });
  } catch {
    await choose(null);
  }
  await bench.tell({ wait: 0 });
}

export function offerFiles(bench: Bench, store: Store): void {
  const upload = element("#upload", HTMLInputElement);
  byId("download").onclick = () => {
    const { paths, current } = bench.scripts;
    // A game's script, its tests and its bot have one name in a workspace, and only their folders differ.
    const [folder = "", name = ""] = paths[current]?.split("/") ?? [];
    download(folder === "rules" ? name : `${folder}-${name}`, bench.scripts.text(current) ?? "");
  };
  byId("export").onclick = async () => {
    const files = Object.entries(await bench.table.ask<Record<string, string>>({ table: "export" }));
    download(
      `${FOLDER}.zip`,
      zipSync(Object.fromEntries(files.map(([path, text]) => [`${FOLDER}/${path}`, strToU8(text)]))),
    );
  };
  byId("import").onclick = () => {
    upload.click();
  };
  upload.onchange = async () => {
    const file = upload.files?.[0];
    if (!file) return;
    const isZip = /\.zip$/i.test(file.name);
    withdraw("too-big");
    if (file.size > (isZip ? MOST_ZIP_BYTES : MOST_SCRIPT_BYTES)) notify("too-big");
    else if (isZip) await takeInZip(bench, new Uint8Array(await file.arrayBuffer()));
    else await bench.tell({ script: [file.name, Array.from(new Uint8Array(await file.arrayBuffer()))] });
    upload.value = "";
    byId("news").scrollIntoView({ block: "nearest" });
  };
  byId("keeping").ontoggle = () => {
    listCopies(store);
  };
}
