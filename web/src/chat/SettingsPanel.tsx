// A chat's settings. Each is saved as it is changed.

import { useState } from "react";
import { http } from "../api/client";
import { Heading, Tabs } from "../ui/controls";
import { Failure } from "../ui/states";
import { CardSettings } from "./CardSettings";
import page from "./ChatPage.module.css";
import { useChange, useChat, useSettings } from "./context";
import { Switches, UserPersona } from "./fields";
import { Choice, Kept, Note, Stack } from "./parts";
import { useSay } from "./say";
import { ToolSettings } from "./ToolSettings";
import { VoiceSettings } from "./VoiceSettings";

const TABS = { talk: TalkSettings, tools: ToolSettings, card: CardSettings, voice: VoiceSettings };
type Tab = keyof typeof TABS;

export function SettingsPanel() {
  const say = useSay();
  const [tab, setTab] = useState<Tab>("talk");
  const tabs = (Object.keys(TABS) as Tab[]).map((id) => ({ id, label: say(`tab_${id}`) }));
  const Shown = TABS[tab];
  return (
    <Tabs label={say("settings")} tabs={tabs} chosen={tab} onChoose={setTab}>
      <div key={tab} className={page.sections}>
        <Shown />
      </div>
    </Tabs>
  );
}

function TalkSettings() {
  const say = useSay();
  const { params, sheet } = useChat();
  const form = useSettings();
  const { settings, configure } = form;
  const summary = useChange((text: string) => http.PUT("/api/chats/{chat}/summary", { params, body: { text } }));
  const amount = (name: "temperature" | "context") => ({
    type: "number",
    label: say(name),
    hint: say(`${name}_about`),
    placeholder: say("default"),
    value: String(settings[name] ?? ""),
    onKeep: (typed: string) => configure({ [name]: typed ? Number(typed) : null }),
  });
  return (
    <>
      <Failure error={form.error ?? summary.error} />
      <Stack>
        <Switches of={["tools", "lore", "memory", "lorebook"]} {...form} />
      </Stack>
      <Stack>
        <Heading>{say("you")}</Heading>
        <UserPersona {...form} />
      </Stack>
      <Stack>
        <Heading>{say("story")}</Heading>
        <Kept
          isLong
          label={say("authors_note")}
          hint={say("authors_note_about")}
          maxLength={2000}
          value={settings.authors_note}
          onKeep={(authors_note) => configure({ authors_note })}
        />
        <Kept isLong label={say("summary")} hint={say("summary_about")} value={sheet.summary} onKeep={summary.mutate} />
      </Stack>
      <Stack>
        <Heading>{say("replies")}</Heading>
        <Choice
          label={say("length")}
          among={(["short", "medium", "long"] as const).map((length) => [length, say(`length_${length}`)])}
          chosen={settings.length}
          onChoose={(length) => configure({ length })}
        />
        <Kept {...amount("temperature")} min={0} max={2} step={0.05} />
        <Kept {...amount("context")} min={2000} max={200_000} step={1000} />
        <Note>{say("saved_at_once")}</Note>
      </Stack>
    </>
  );
}
