// Who the chat is with: picture, mood and closeness, the mode, and what is doing the thinking.

import { useQueryClient } from "@tanstack/react-query";
import { Drama, Ear, Hammer, MessageCircle, Sparkles, Unplug } from "lucide-react";
import { useState } from "react";
import { ModelDialog } from "../home/ModelDialog";
import { Bar } from "../ui/controls";
import { Failure } from "../ui/states";
import { useChat, useSettings } from "./context";
import { Portrait } from "./Portrait";
import css from "./Presence.module.css";
import { Choice } from "./parts";
import { useSay } from "./say";

const MODES = [
  ["talk", MessageCircle],
  ["listen", Ear],
  ["work", Hammer],
  ["story", Drama],
] as const;

export function Presence() {
  const say = useSay();
  const { sheet, activity, speech } = useChat();
  const { settings, configure, error } = useSettings();
  const { persona, rapport } = sheet;
  return (
    <header className={css.presence}>
      <Portrait mood={rapport.mood} isSpeaking={Boolean(activity.draft) || speech.speaking !== undefined} />
      <div className={css.who}>
        <h2>{persona.name}</h2>
        <p lang={sheet.lang}>
          <b data-mood={rapport.mood} title={say("mood")}>
            {rapport.mood_name}
          </b>
          <span title={say("closeness")}>{rapport.closeness}</span>
        </p>
        <Bar share={rapport.trust} label={say("closeness")} tone="truth" />
      </div>
      <div className={css.modes}>
        <Choice
          label={say("mode")}
          chosen={settings.mode}
          onChoose={(mode) => configure({ mode })}
          among={MODES.map(([mode, Icon]) => [
            mode,
            <>
              <Icon size={15} aria-hidden /> {say(`mode_${mode}`)}
            </>,
          ])}
        />
        <small>{say(`mode_${settings.mode}_about`)}</small>
        <Failure error={error} />
      </div>
      <Model />
    </header>
  );
}

function Model() {
  const say = useSay();
  const queries = useQueryClient();
  const { model, usage } = useChat().sheet;
  const [isSettingUp, setSettingUp] = useState(false);
  const cost = usage.cost === null ? say("unpriced") : `$${usage.cost.toFixed(usage.cost && usage.cost < 0.1 ? 4 : 2)}`;
  const Icon = model ? Sparkles : Unplug;
  function close() {
    setSettingUp(false);
    queries.invalidateQueries({ queryKey: ["get", "/api/chats/{chat}"] });
  }
  return (
    <>
      <button type="button" className={css.model} data-offline={!model} onClick={() => setSettingUp(true)}>
        <Icon size={15} aria-hidden />
        <b>{model ?? say("offline")}</b>
        {!model && <span>{say("offline_about")}</span>}
        {!model && <u>{say("set_up_model")}</u>}
        {(model || usage.calls > 0) && <small>{say("usage", { calls: usage.calls, cost })}</small>}
      </button>
      {isSettingUp && <ModelDialog onClose={close} />}
    </>
  );
}
