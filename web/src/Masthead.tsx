// The bar across the top of every page, and the notice under it when the server has gone.

import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import en from "./en.json";
import css from "./Masthead.module.css";
import { Button } from "./ui/controls";
import gate from "./ui/gate.svg";
import { useLanguage, useWords } from "./words";
import zh from "./zh.json";

type Props = { title: string; offline?: boolean; leadsHome?: boolean; children?: ReactNode };

export function Masthead({ title, offline = false, leadsHome = true, children }: Props) {
  const say = useWords(en, zh);
  const { lang, choose } = useLanguage();
  const other = lang === "zh" ? "en" : "zh";
  const seal = <img src={gate} width={30} height={30} alt={leadsHome ? say("home") : ""} />;
  return (
    <header className={css.masthead}>
      <title>{title}</title>
      {leadsHome ? <a href="#/">{seal}</a> : seal}
      <h1>{title}</h1>
      {children}
      <Button className={css.language} kind="quiet" icon={Languages} lang={other} onClick={() => choose(other)}>
        {say("other_language")}
      </Button>
      {offline && (
        <p role="alert" className={css.offline}>
          {say("offline")}
        </p>
      )}
    </header>
  );
}
