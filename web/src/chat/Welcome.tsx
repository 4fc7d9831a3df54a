// What is offered before anything has been said.

import { Link } from "wouter";
import { Heading } from "../ui/controls";
import { Failure } from "../ui/states";
import { useChat, useSettings } from "./context";
import { Switches, UserPersona } from "./fields";
import { Note, Stack } from "./parts";
import shared from "./parts.module.css";
import { pageOf } from "./records";
import { useSay } from "./say";
import css from "./Talk.module.css";
import { useReach } from "./useReach";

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
        {form.settings.lore && <LoreLacking />}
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

/** A card brings no lore folder, and without one the switch does nothing. */
function LoreLacking() {
  const say = useSay();
  const { id } = useChat();
  const reach = useReach().query.data;
  if (!reach || reach.lore_folder) return null;
  return (
    <Note>
      <Link href={`${pageOf(id)}/lore`}>{say("choose_lore")}</Link>
    </Note>
  );
}
