// One headed list in the notebook.

import type { ReactNode } from "react";
import css from "./notebook.module.css";

type Props = { title: string; about: string; count?: number; tone?: "truth" | "belief" | "plain"; children: ReactNode };

export function Part({ title, about, count, tone = "truth", children }: Props) {
  return (
    <section className={css.part} data-tone={tone} aria-label={title}>
      <h2>
        {title} {count ? <small>{count}</small> : null}
      </h2>
      <p>{about}</p>
      <ul>{children}</ul>
    </section>
  );
}
