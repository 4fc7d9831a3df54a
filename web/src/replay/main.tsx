// An exported replay: unpacks the recording that the page holds, and plays it.

import "../ui/theme.css";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { CastProvider } from "../cast";
import { Speaking } from "../Speaking";
import gate from "../ui/gate.svg";
import { Failure, Loading } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import { Replay } from "./Replay";
import { unpack } from "./recording";
import zh from "./zh.json";

const root = createRoot(document.getElementById("root") as HTMLElement);

function show(page: ReactNode) {
  root.render(
    <Speaking>
      <link rel="icon" href={gate} />
      {page}
    </Speaking>,
  );
}

function Unreadable() {
  return <Failure error={{ detail: useWords(en, zh)("unreadable") }} />;
}

show(<Loading />);
unpack(document.getElementById("recording")?.textContent ?? "").then(
  (recording) =>
    show(
      <CastProvider setting={recording.setting}>
        <Replay recording={recording} />
      </CastProvider>,
    ),
  () => show(<Unreadable />),
);
