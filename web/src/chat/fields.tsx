// The settings that are offered in more than one place.

import type { useSettings } from "./context";
import { Kept, Switch } from "./parts";
import { useSay } from "./say";

type Form = ReturnType<typeof useSettings>;

export function Switches({ of, settings, configure }: Form & { of: ("tools" | "lore" | "memory" | "lorebook")[] }) {
  const say = useSay();
  return of.map((name) => (
    <Switch
      key={name}
      label={say(name)}
      hint={say(`${name}_about`)}
      isOn={settings[name]}
      onChange={(isOn) => configure({ [name]: isOn })}
    />
  ));
}

export function UserPersona({ settings, configure }: Form) {
  const say = useSay();
  return (
    <>
      <Kept
        label={say("user_name")}
        maxLength={60}
        value={settings.user_name}
        onKeep={(user_name) => configure({ user_name })}
      />
      <Kept
        isLong
        label={say("user_persona")}
        placeholder={say("user_persona_about")}
        maxLength={4000}
        value={settings.user_persona}
        onKeep={(user_persona) => configure({ user_persona })}
      />
    </>
  );
}
