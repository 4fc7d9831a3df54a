// A modal sheet. It is open for as long as it is mounted.

import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useWords } from "../words";
import { Button } from "./controls";
import css from "./Dialog.module.css";
import en from "./en.json";
import zh from "./zh.json";

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className={css.dialog} aria-label={title} onClose={onClose} closedby="any">
      <h2>{title}</h2>
      {children}
      <Button kind="quiet" icon={X} label={useWords(en, zh)("close")} onClick={() => dialog.current?.close()} />
    </dialog>
  );
}
