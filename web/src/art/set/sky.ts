// The sky at each hour and in each weather, and the far hills.

import { between } from "../luck";
import { type Art, at, box, bright, darker, disc, flat, mix, moving, row, times, wash } from "../paint";
import { HORIZON, halo, type Setting } from "./kit";
import css from "./motion.module.css";
import { band } from "./shell";

/** From the zenith to the horizon. */
export function skyColours({ daylight, overcast }: Pick<Setting, "daylight" | "overcast">): [string, string] {
  const hour = (night: string, dusk: string, day: string, gloom: string, cloud: string) => {
    const clear = daylight < 0.5 ? mix(night, dusk, daylight * 2) : mix(dusk, day, daylight * 2 - 1);
    return overcast ? mix(clear, mix(gloom, cloud, daylight), 0.8) : clear;
  };
  return [
    hour("#141a3a", "#66669c", "#6cacd8", "#283050", "#76828f"),
    hour("#46598f", "#f4a874", "#dcecea", "#5c6890", "#b4bcc0"),
  ];
}

export function heavens(setting: Setting, hills: boolean): Art {
  const { daylight, overcast, seed, sky } = setting;
  const [, low] = skyColours(setting);
  const night = daylight < 0.3;
  const cloud = overcast ? darker(low, 0.3) : mix(low, "#ffffff", daylight * 0.8 + 0.08);
  const ridge = (y: number, rise: number, share: number) =>
    flat(
      mix(low, mix("#141c34", "#3e6a68", daylight), share),
      `M-260 ${HORIZON}V${y}`,
      row(
        6,
        (i) =>
          `c70 0 80 ${-between(rise / 3, rise, seed, y, i)} 130 ${-between(rise / 3, rise, seed, y, i)}S${i * 260 - 70} ${y} ${i * 260} ${y}`,
      ),
      `V${HORIZON}Z`,
    );
  return bright(
    flat(sky, band(-250, HORIZON)),
    night &&
      !overcast &&
      wash(
        "#eef0ff",
        0.8,
        row(90, (i) => disc(between(-200, 1200, i, "x"), between(-240, 240, i, "y"), between(7, 18, i) / 10)),
      ),
    (night || !overcast) &&
      at(
        between(560, 680, seed),
        night ? 112 : 290 - daylight * 185,
        !overcast && halo(setting, 0, 0, 110),
        wash(night ? "#f6eecc" : mix("#ff8850", "#fff6d4", daylight), overcast ? 0.22 : 1, disc(0, 0, 33)),
        night && wash("#8088a8", 0.2, disc(-10, -8, 7), disc(11, 9, 9), disc(8, -16, 4)),
      ),
    moving(
      css.float,
      times(overcast ? 11 : 5, (i) =>
        at(
          (i * 1300) / (overcast ? 11 : 5) - 170,
          between(20, 170, seed, i),
          wash(
            cloud,
            0.8,
            box(-90, 0, 190, 24, 12),
            disc(-24, 2, 36, 22),
            disc(24, -2, 42, 26),
            box(20, 18, 130, 16, 8),
          ),
        ),
      ),
    ),
    hills && [ridge(286, 110, 0.28), ridge(326, 70, 0.55)],
  );
}
