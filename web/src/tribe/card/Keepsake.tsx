// The face of the tribe card, on screen and in its picture.

import type { ReactNode, Ref } from "react";
import type { Schema } from "../../api/client";
import { disc, flat, picture, row } from "../../art/paint";
import { useWords } from "../../words";
import { gouge, KEY_BLOCK, OCHRE, PAPER, rays } from "./carving";
import en from "./en.json";
import css from "./Keepsake.module.css";
import { Qr } from "./Qr";
import { Totem } from "./Totem";
import zh from "./zh.json";

const SUN = [
  flat("#e9cd8c", disc(0, 0, 112)),
  flat(
    PAPER,
    row(13, (index) => gouge(-124, index * 8 + 14, 124, index * 8 + 14, 1.5 + index / 2.5)),
  ),
  flat(OCHRE, rays(0, 0, 118, 148, 48, 2.6)),
];

/** The same JSON, part by part, with room to wrap. */
const partsOf = (protocol: string) =>
  Object.entries(JSON.parse(protocol)).map(([key, value]) => ({
    key: JSON.stringify(key),
    value: JSON.stringify(value).replaceAll(',"', ', "'),
  }));

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={css.part}>
      <h4>{title}</h4>
      {children}
    </section>
  );
}

export function Keepsake({ card, ref }: { card: Schema["Card"]; ref?: Ref<HTMLElement> }) {
  const say = useWords(en, zh);
  return (
    <article ref={ref} className={css.keepsake} aria-label={card.ending.name}>
      <div className={css.frame}>
        <header className={css.head}>
          <svg aria-hidden="true" viewBox="-150 -150 300 345">
            {picture(SUN, KEY_BLOCK)}
            <g transform="translate(-100 -127)">
              <Totem ending={card.ending.id} height={320} />
            </g>
          </svg>
          <div>
            <p className={css.kicker}>{say("kicker")}</p>
            <h3>{card.ending.name}</h3>
            <p className={css.fate}>{card.ending.text}</p>
            <p className={css.stamp}>{say("stamp", { turns: card.turns, seed: card.seed })}</p>
          </div>
        </header>
        {card.choices.length > 0 && (
          <Part title={say("choices")}>
            <ol className={css.choices}>
              {card.choices.map(({ gate, name, chosen }) => (
                <li key={gate}>
                  <small>{name}</small>
                  <b>{chosen.name}</b>
                </li>
              ))}
            </ol>
          </Part>
        )}
        <div className={css.pair}>
          <Part title={say("attacks")}>
            <table className={css.measures}>
              <thead>
                <tr>
                  <td />
                  <th scope="col">{say("first")}</th>
                  <th scope="col">{say("second")}</th>
                </tr>
              </thead>
              <tbody>
                {card.measures.map(({ name, first, second }) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    <td>{first}</td>
                    <td>{second}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Part>
          <Part title={say("rules")}>
            <ul className={css.rules}>
              {card.rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
          </Part>
        </div>
        <Part title={say("protocol")}>
          <div className={css.protocol}>
            <div>
              <pre>
                {"{"}
                {partsOf(card.protocol).map(({ key, value }, index, parts) => (
                  <span key={key}>
                    <b>{key}</b>: {value}
                    {index < parts.length - 1 && ","}
                  </span>
                ))}
                {"}"}
              </pre>
              <p>{say("scan")}</p>
            </div>
            <Qr rows={card.qr} label={say("qr")} />
          </div>
        </Part>
        <ul className={css.notes} aria-label={say("notes")}>
          {card.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </div>
    </article>
  );
}
