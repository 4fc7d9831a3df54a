// What both views of the stage are given.

import type { Schema } from "../api/client";
import type { Light } from "./daylight";
import type { Errors } from "./errors";
import type { Size } from "./geometry";
import type { Chart } from "./map/layout";
import type { Time } from "./time";

export type Showing = {
  scene: Schema["Scene"];
  time: Time;
  light: Light;
  chart: Chart;
  errors: Errors;
  frame: Size;
  selected: string | null;
  onSelect: (who: string | null) => void;
  onVisit: (place: string) => void;
};

export const isLocked = ({ locked }: Schema["Scene"], one: string, other: string) =>
  locked.some((ends) => ends.includes(one) && ends.includes(other));
