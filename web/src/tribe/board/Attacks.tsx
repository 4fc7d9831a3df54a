// Both rumours side by side, by what was measured of each.

import type { ReactNode } from "react";
import type { Schema } from "../../api/client";
import css from "./Attacks.module.css";
import { Note, Panel, Portrait, useSay } from "./parts";

type Attack = Schema["Attack"];

export function Attacks({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  const figure = (count: number | null, { over }: Attack) =>
    count === null ? <em>{say(over ? "never" : "not_yet")}</em> : <b>{count}</b>;
  const rows: [string, (attack: Attack) => ReactNode][] = [
    [say("rumour"), ({ rumour }) => <q>{rumour}</q>],
    [say("began"), ({ planted, over }) => `${say("day", { turn: planted })} · ${say(over ? "over" : "going")}`],
    [
      say("reached"),
      ({ reached, over }) => (
        <>
          <b>{reached.length}</b>
          {/* On a rumour's first day, the one face would be patient zero's. */}
          {(day.secrets || (over && reached.length > 1)) && (
            <div>
              {reached.map((who) => (
                <Portrait key={who} id={who} size={18} />
              ))}
            </div>
          )}
        </>
      ),
    ],
    ...(["detected", "repaired", "wrong", "situations"] as const).map((measure): (typeof rows)[number] => [
      say(measure),
      (attack) => figure(attack[measure], attack),
    ]),
  ];
  const [first, second] = day.attacks;
  return (
    <Panel area="attacks" title={say("attacks")}>
      {first ? (
        <table className={css.attacks}>
          <thead>
            <tr>
              <td />
              <th scope="col">{say("first")}</th>
              <th scope="col">{say("second")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, cell], index) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{cell(first)}</td>
                <td>{second ? cell(second) : <em>{index === 0 ? say(day.ending ? "never" : "to_come") : "–"}</em>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <Note>{say("no_attacks")}</Note>
      )}
    </Panel>
  );
}
