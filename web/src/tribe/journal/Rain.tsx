// Rain in blue pencil, over whatever drawing holds it.

import { useId } from "react";
import css from "./motion.module.css";

export function Rain() {
  const id = useId();
  return (
    <div className={css.rain}>
      <svg aria-hidden="true">
        <pattern id={id} width={110} height={120} patternUnits="userSpaceOnUse">
          <path
            d="M14 6l-3 14M62 22l-2 10M96 48l-3 14M36 58l-3 14M72 88l-3 14M12 98l-2 10"
            stroke="#4f79a8"
            strokeWidth={1.5}
            strokeLinecap="round"
          />
        </pattern>
        <rect width="100%" height="100%" fill={`url(#${id})`} />
      </svg>
    </div>
  );
}
