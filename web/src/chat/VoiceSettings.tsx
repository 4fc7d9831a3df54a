// Whether replies are read aloud, and by which voice.

import { Field } from "../ui/controls";
import type { Language } from "../words";
import { useChat } from "./context";
import { Note, Switch } from "./parts";
import { useSay } from "./say";
import { chooseVoice, voicesFor } from "./voices";

export function VoiceSettings() {
  const say = useSay();
  const { voices, choices, isAloud, choose } = useChat().speech;

  function picker(lang: Language) {
    const chosen = chooseVoice(voices, lang, choices[lang]);
    if (!chosen) return <Note>{say(`no_voice_${lang}`)}</Note>;
    return (
      <Field label={say(`voice_${lang}`)} hint={say(chosen.localService ? "local_about" : "remote_about")}>
        <select value={chosen.voiceURI} onChange={({ target }) => choose(lang, target.value)}>
          {voicesFor(voices, lang).map(({ voiceURI, name, localService }) => (
            <option key={voiceURI} value={voiceURI}>
              {localService ? name : say("remote_voice", { name })}
            </option>
          ))}
        </select>
      </Field>
    );
  }

  return (
    <>
      <Switch
        label={say("aloud")}
        hint={say("aloud_about")}
        isOn={isAloud}
        onChange={(isOn) => choose("aloud", isOn ? "on" : "")}
      />
      {picker("en")}
      {picker("zh")}
    </>
  );
}
