// The tools, the gate before each, and the places that they reach.

import type { Schema } from "../api/client";
import { Heading, Tag } from "../ui/controls";
import { Failure, Fetched } from "../ui/states";
import { useSettings } from "./context";
import en from "./en.json";
import { Switches } from "./fields";
import { Choice, Kept, Note, Row, Stack } from "./parts";
import css from "./parts.module.css";
import { useSay } from "./say";
import { useReach } from "./useReach";

const PERMISSIONS = ["allow", "ask", "refuse"] as const;
const PLACES = ["folder", "search_address", "lore_folder"] as const;

export function ToolSettings() {
  const say = useSay();
  const form = useSettings();
  const { query, change, error } = useReach();

  const tool = ({ name, about, reach, permission, lacks }: Schema["ToolRow"]) => (
    <li key={name} className={css.card}>
      <Row>
        <code>{name}</code>
        <Tag tone={reach === "reads" ? "plain" : "mistake"}>{say(`reach_${reach}`)}</Tag>
        {lacks && <Tag tone="truth">{say(`lacks_${lacks}`)}</Tag>}
      </Row>
      <Note>{`tool_${name}` in en ? say(`tool_${name}` as keyof typeof en) : about}</Note>
      <Choice
        label={name}
        among={PERMISSIONS.map((each) => [each, say(`permit_${each}`)])}
        chosen={permission}
        onChoose={(chosen) => change({ permissions: { [name]: chosen } })}
      />
    </li>
  );

  return (
    <>
      <Failure error={error ?? form.error} />
      <Switches of={["tools"]} {...form} />
      <Fetched query={query}>
        {(reach) => (
          <>
            <Stack>
              <Heading>{say("places")}</Heading>
              {PLACES.map((place) => (
                <Kept
                  key={place}
                  label={say(place)}
                  hint={say(`${place}_about`)}
                  spellCheck={false}
                  autoCapitalize="off"
                  value={reach[place]}
                  onKeep={(typed) => change({ [place]: typed })}
                />
              ))}
            </Stack>
            <Stack>
              <Heading>{say("gate")}</Heading>
              <Note>{say("gate_about")}</Note>
              {reach.faults.map((detail) => (
                <Failure key={detail} error={{ detail }} />
              ))}
              <ul className={css.stack}>{reach.tools.map(tool)}</ul>
            </Stack>
          </>
        )}
      </Fetched>
    </>
  );
}
