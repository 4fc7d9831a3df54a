// Two ways to hand the page a file: picking it, and dropping it anywhere.

import { FileUp } from "lucide-react";
import { type ReactNode, useCallback, useRef } from "react";
import { type Chosen, useDrop } from "../home/files";
import home from "../home/Home.module.css";
import { Button } from "../ui/controls";

type Props = { onFile: (file: File) => void; children: ReactNode };

export function Pick({ onFile, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FileUp} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = "";
        }}
      />
    </>
  );
}

export function Drop({ onFile, children }: Props) {
  const take = useCallback(
    async (dropped: Promise<Chosen[]>) => {
      for (const { file } of await dropped) onFile(file);
    },
    [onFile],
  );
  return useDrop(take) && <p className={home.drop}>{children}</p>;
}
