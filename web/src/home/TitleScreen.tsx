// The name, what this is, and the way back into the last run.

import { Play } from "lucide-react";
import { Link } from "wouter";
import type { Schema } from "../api/client";
import en from "./en.json";
import { Gate } from "./Gate";
import { Progress } from "./Runs";
import { useSay } from "./say";
import css from "./TitleScreen.module.css";
import zh from "./zh.json";

export function TitleScreen({ latest }: { latest?: Schema["SavedRun"] }) {
  const say = useSay();
  return (
    <div className={css.screen}>
      <div className={css.frame}>
        <Gate />
        <div className={css.words}>
          <p className={css.name}>
            <span lang="zh">{zh.name}</span>
            <span lang="en">{en.name}</span>
          </p>
          <p className={css.line}>{say("tagline")}</p>
          {latest?.summary ? (
            <Link className={css.resume} href={`/run/${encodeURIComponent(latest.id)}`}>
              <Play size={20} aria-hidden />
              <span>
                <b>{say(latest.summary.ended ? "look_back" : "continue", { title: latest.title })}</b>
                <small>
                  <Progress summary={latest.summary} />
                </small>
              </span>
            </Link>
          ) : (
            <p className={css.keyless}>{say("keyless")}</p>
          )}
        </div>
      </div>
      <div className={css.rain} />
      <div className={css.rain} />
    </div>
  );
}
