// Gathers the files that someone picks or drops, as bytes: the loader is the judge of their encoding.

import { useEffect, useState } from "react";

export type Chosen = { name: string; file: File };

/** The server has the same limits. These only spare the browser from reading a huge folder first. */
export const MOST_FILES = 100;
export const MOST_BYTES = 10_000_000;

const isYaml = (name: string) => /\.ya?ml$/i.test(name);
const isHidden = (name: string) => /(^|\/)(\.|node_modules(\/|$))/.test(name);

/** One file chosen by itself may have any name. */
export function worthSending(chosen: Chosen[]): Chosen[] {
  if (chosen.length === 1 && !chosen[0]?.name.includes("/")) return chosen;
  return chosen.filter(({ name }) => isYaml(name) && !isHidden(name));
}

export async function encoded({ name, file }: Chosen) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<Chosen[]> {
  const reader = folder.createReader();
  const found: Chosen[] = [];
  while (found.length <= MOST_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) break;
    for (const entry of batch.filter(({ name }) => !isHidden(name))) {
      if (entry.isDirectory) found.push(...(await filesIn(entry as FileSystemDirectoryEntry)));
      else if (isYaml(entry.name)) {
        const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
        found.push({ name: entry.fullPath.slice(1), file });
      }
    }
  }
  return found;
}

async function dropped(item: DataTransferItem): Promise<Chosen[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesIn(entry as FileSystemDirectoryEntry);
  return file ? [{ name: file.name, file }] : [];
}

/** Takes files dropped anywhere on the page. Returns whether some are being held over it. */
export function useDrop(onDrop: (chosen: Promise<Chosen[]>) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    function on(type: "dragenter" | "dragleave" | "dragover" | "drop", act?: (held: DataTransfer) => void) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: leaving.signal });
    }
    on("dragenter", () => setDepth((before) => before + 1));
    on("dragleave", () => setDepth((before) => Math.max(0, before - 1)));
    on("dragover");
    on("drop", ({ items }) => {
      setDepth(0);
      onDrop(Promise.all([...items].map(dropped)).then((lists) => lists.flat()));
    });
    return () => leaving.abort();
  }, [onDrop]);
  return depth > 0;
}
