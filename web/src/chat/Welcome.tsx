// What is offered before anything has been said.

import { Heading } from "../ui/controls";
import { Failure } from "../ui/states";
import { useChat, useSettings } from "./context";
import { Switches, UserPersona } from "./fields";
import { Stack } from "./parts";
import shared from "./parts.module.css";
import { useSay } from "./say";
import css from "./Talk.module.css";

export function Welcome() {
  const say = useSay();
  const { notes } = useChat().sheet.persona;
  const form = useSettings();
  return (
    <section className={css.welcome}>
      <Stack>
        <Heading>{say("who_are_you")}</Heading>
        <UserPersona {...form} />
      </Stack>
      <Stack>
        <Heading>{say("turn_on")}</Heading>
        <Switches of={["lore", "tools"]} {...form} />
      </Stack>
      <Failure error={form.error} />
      {notes && (
        <details className={shared.fold}>
          <summary>{say("creators_notes")}</summary>
          <p>{notes}</p>
        </details>
      )}
    </section>
  );
}
