// Buttons, labelled fields, tabs and small marks.

import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId } from "react";
import css from "./controls.module.css";

type ButtonProps = ComponentProps<"button"> & {
  /** One `seal` to a view: it is what the view is for. */
  kind?: "plain" | "seal" | "quiet";
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
};

export function Button({ kind = "plain", icon: Icon, label, className = "", children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={`${css.button} ${className}`}
      data-kind={kind}
      data-bare={children === undefined}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}

export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={css.field}>
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** The options of a select, such as people or places. */
export function Options({ of }: { of: { id: string; name: string }[] }) {
  return of.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

type SearchProps = Omit<ComponentProps<"input">, "onChange"> & { label: string; onChange: (typed: string) => void };

export function Search({ label, onChange, ...rest }: SearchProps) {
  return (
    <input
      type="search"
      className={css.search}
      aria-label={label}
      placeholder={label}
      maxLength={200}
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    />
  );
}

type TabsProps<Id> = {
  label: string;
  tabs: readonly { id: Id; label: string }[];
  chosen: Id;
  onChoose: (id: Id) => void;
  children?: ReactNode;
};

/** The row of tabs, and below it the chosen one's panel. */
export function Tabs<Id extends string>({ label, tabs, chosen, onChoose, children }: TabsProps<Id>) {
  const prefix = useId();

  function step(event: KeyboardEvent) {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const next = by && tabs.at((tabs.findIndex((tab) => tab.id === chosen) + by) % tabs.length);
    if (next) {
      onChoose(next.id);
      document.getElementById(prefix + next.id)?.focus();
    }
  }

  return (
    <>
      <div role="tablist" aria-label={label} className={css.tabs} onKeyDown={step}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab.id === chosen}
            tabIndex={tab.id === chosen ? 0 : -1}
            onClick={() => onChoose(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {children && (
        <div role="tabpanel" aria-labelledby={prefix + chosen} className={css.panel}>
          {children}
        </div>
      )}
    </>
  );
}

type Tone = "plain" | "truth" | "belief" | "mistake";

export function Tag({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={css.tag} data-tone={tone}>
      {children}
    </span>
  );
}

/** A share from 0 to 1, as a thin bar. */
export function Bar({ share, label, tone = "plain" }: { share: number; label: string; tone?: Tone }) {
  return <meter className={css.bar} data-tone={tone} value={share} aria-label={label} />;
}

export function Heading({ children }: { children: ReactNode }) {
  return <h3 className={css.heading}>{children}</h3>;
}
