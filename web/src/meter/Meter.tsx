// What the run has cost, always in view, with a warning when spending spikes.

import { Cog, Sparkles, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { api, type Schema } from "../api/client";
import { useCast } from "../cast";
import { useWatching } from "../run/context";
import { Bar, Button, Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { type Say, useWords } from "../words";
import en from "./en.json";
import css from "./Meter.module.css";
import zh from "./zh.json";

type Key = keyof typeof en;

function dollars(amount: number | null, say: Say<Key>) {
  return amount === null ? say("unpriced") : `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}

const purposeName = (purpose: string, say: Say<Key>) => (purpose in en ? say(purpose as Key) : purpose);

export function Meter() {
  const say = useWords(en, zh);
  const { run, status } = useWatching();
  const [isOpen, setOpen] = useState(false);
  const pause = api.useMutation("post", "/api/run/pause");
  const { meter, model, fallbacks, budget, spike } = status.gauge;
  const cost = dollars(meter.total.cost, say);
  const figures = [
    say("call_count", { count: meter.total.calls }),
    ...(model && budget !== null ? [say("of_budget", { cost, budget: dollars(budget, say) })] : [cost]),
    ...(model && budget === null ? [say("no_budget")] : []),
    ...(model || fallbacks ? [say("fallback_count", { count: fallbacks })] : [say("no_model")]),
  ];
  const Icon = model ? Sparkles : Cog;
  return (
    <>
      <button
        type="button"
        className={css.meter}
        data-spike={!!spike}
        title={say("meter")}
        onClick={() => setOpen(true)}
      >
        <Icon size={16} aria-hidden />
        <b>{model ?? say("built_in")}</b>
        <small>{figures.join(" · ")}</small>
        <span className={css.shares}>
          {Object.entries(meter.by_purpose).map(([purpose, { calls }]) => (
            <i
              key={purpose}
              style={{ flexGrow: calls }}
              data-purpose={purpose}
              title={`${purposeName(purpose, say)} ${calls}`}
            />
          ))}
        </span>
      </button>
      {spike && (
        <div role="alert" className={css.spike}>
          <TriangleAlert aria-hidden />
          {say("spike", {
            cause: say(spike.cause === "budget" ? "budget_soon" : spike.cause),
            calls: Math.round(spike.calls_a_minute),
            cost:
              spike.cost_a_minute === null
                ? say("unpriced")
                : say("a_minute", { cost: dollars(spike.cost_a_minute, say) }),
          })}
          <Button onClick={() => pause.mutate({ params: { query: { run } } })}>{say("pause")}</Button>
        </div>
      )}
      {isOpen && <Details onClose={() => setOpen(false)} />}
    </>
  );
}

function Details({ onClose }: { onClose: () => void }) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const { run, status } = useWatching();
  const reseat = api.useMutation("post", "/api/run/minds");
  const { meter, model, fallbacks, budget } = status.gauge;
  const { total } = meter;
  const figures: [Key, string | number][] = [
    ["calls", total.calls],
    ["cost", dollars(total.cost, say)],
    ["budget", budget === null ? say("no_budget") : dollars(budget, say)],
    ["tokens", total.prompt_tokens + total.completion_tokens],
    ["cached", total.cached_tokens],
    ["fallbacks", fallbacks],
  ];

  function shares(title: Key, parts: Record<string, Schema["Usage"]>, name: (key: string) => string) {
    const largest = Object.entries(parts).sort(([, one], [, other]) => other.calls - one.calls);
    return (
      largest.length > 0 && (
        <section className={css.parts}>
          <Heading>{say(title)}</Heading>
          {largest.slice(0, 12).map(([key, used]) => (
            <p key={key}>
              <span>{name(key)}</span>
              <Bar share={used.calls / total.calls} label={name(key)} tone="truth" />
              <small>
                {Math.round((100 * used.calls) / total.calls)}% · {dollars(used.cost, say)}
              </small>
            </p>
          ))}
        </section>
      )
    );
  }

  return (
    <Dialog title={say("meter")} onClose={onClose}>
      <p>{model ? say("model_about", { model }) : say("built_in_about")}</p>
      <dl className={css.figures}>
        {figures.map(([key, value]) => (
          <div key={key}>
            <dt>{say(key)}</dt>
            <dd>{value.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      {shares("by_purpose", meter.by_purpose, (purpose) => purposeName(purpose, say))}
      {shares("by_character", meter.by_character, nameOf)}
      <small>{say("settings")}</small>
      <Failure error={reseat.error} />
      {status.doing !== "ended" && (
        <Button
          disabled={reseat.isPending}
          onClick={() => reseat.mutate({ params: { query: { run } }, body: { mind: model ? "instinct" : "model" } })}
        >
          {say(model ? "to_built_in" : "to_model")}
        </Button>
      )}
    </Dialog>
  );
}
