// A scenario's faults, each with its line of source and a caret.

import type { Schema } from "../api/client";
import { useSay } from "./say";
import css from "./World.module.css";

export function Faults({ faults, count }: { faults: Schema["ScenarioFault"][]; count: number }) {
  const say = useSay();
  return (
    <div className={css.faults}>
      <p role="status">{say(count === 1 ? "fault" : "faults", { count })}</p>
      <ol>
        {faults.map(({ file, line, column, message, excerpt }) => (
          <li key={`${file}:${line}:${column}:${message}`}>
            {file && <code>{`${file}:${line}:${column}`}</code>}
            <p lang="en">{message}</p>
            {excerpt && (
              <pre>
                <span>{line}</span>
                <span>
                  {excerpt.before}
                  <mark>{[...excerpt.after][0] ?? " "}</mark>
                  {[...excerpt.after].slice(1).join("")}
                </span>
              </pre>
            )}
          </li>
        ))}
      </ol>
      {count > faults.length && <p>{say("more_faults", { count: count - faults.length })}</p>}
    </div>
  );
}
