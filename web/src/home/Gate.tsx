// The gate at night. One figure stands in its light and casts three shadows, no two alike.

import { memo, useId } from "react";
import css from "./TitleScreen.module.css";

const row = (count: number, step: number) => Array.from({ length: count }, (_, n) => (n - (count - 1) / 2) * step);
const FIGURE = "M-9 0-7-12-13-13-10-33-4-39-4-43-17-44 0-54 17-44 4-43 4-39 10-33 13-13 7-12 9 0Z";
const SHADE = "M-7 0-9-14-12-15-10-35q0-5 7-6a6.5 6.5 0 1 1 6 0q7 1 7 6l2 20-3 1L7 0H2L0-12-2 0Z";
/** By one account he leans on a staff, by another he is empty-handed, and by the third he lifts a blade. */
const SHADOWS = [
  ["#6cc5ab", -1, `${SHADE}M-20 0-22-42h2L-18 0ZM-10-36-20-30v4l10-3Z`],
  ["#e3b65c", 0, SHADE],
  ["#f27a5f", 1, `${SHADE}M10-36 20-42 22-58h2l-1 19-13 9Z`],
] as const;
const CROW = "M0 0v-3q-5-1-11 1l5-5q2-5 7-5 1-4 4-3l4 2-3 1q0 7-4 9V0Z";
const PINE = "M0-96 13-66 6-67 22-38 11-40 31-8H3V0h-6v-8h-28l20-32-11 2 16-29-7 1Z";

type RoofProps = { top: number; ridge: number; eave: number; reach: number; fill: string };

function Roof({ top, ridge, eave, reach, fill }: RoofProps) {
  const clip = useId();
  const edge = `M${-reach} ${eave - 24}Q${-reach + 46} ${eave} ${-reach + 150} ${eave}H${reach - 150}Q${reach - 46} ${eave} ${reach} ${eave - 24}`;
  const slope = (ridge + reach) / 2 - 22;
  const outline = `${edge}Q${slope} ${eave - 18} ${ridge} ${top}H${-ridge}Q${-slope} ${eave - 18} ${-reach} ${eave - 24}Z`;
  return (
    <>
      <path d={edge} transform="translate(0 7) scale(.975 1)" fill="none" stroke="#3a1512" strokeWidth="13" />
      <path
        d={edge}
        transform="translate(0 8) scale(.96 1)"
        fill="none"
        stroke="#b0703e"
        strokeWidth="4"
        strokeDasharray="3 7"
      />
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <path d={outline} fill={fill} />
      <g clipPath={`url(#${clip})`} fill="none" stroke="#0b0e18" strokeOpacity=".6" strokeWidth="2">
        {row(57, 1 / 28).map((at) => (
          <path key={at} d={`M${at * ridge} ${top}Q${at * slope * 0.94} ${eave - 20} ${at * reach} ${eave}`} />
        ))}
      </g>
      <path d={outline} fill="none" stroke="#56638c" strokeWidth="2" strokeLinejoin="round" />
    </>
  );
}

function Pillars({ at, top, foot, width }: { at: number[]; top: number; foot: number; width: number }) {
  return at.map((x) => (
    <g key={x} transform={`translate(${x} ${top})`}>
      <rect x={-width / 2} width={width} height={foot - top} fill={Math.abs(x) < 50 ? "#c8402a" : "#8e2d20"} />
      <rect x={x < 0 ? -width / 2 : width / 6} width={width / 3} height={foot - top} fill="#2a0d0c" opacity=".4" />
      <path d="M-19 0h38v5h-6v5h-6v5H-7v-5h-6V5h-6Z" fill="#a5482c" />
    </g>
  ));
}

export const Gate = memo(function Gate() {
  const id = useId();
  const paint = (name: string) => `url(#${id}${name})`;
  return (
    <svg className={css.gate} viewBox="-360 0 720 480" aria-hidden="true">
      <linearGradient id={`${id}tiles`} x2="0" y2="1">
        <stop stopColor="#36405f" />
        <stop offset="1" stopColor="#181d30" />
      </linearGradient>
      <linearGradient id={`${id}door`} x2="0" y2="1">
        <stop stopColor="#d9893c" />
        <stop offset="1" stopColor="#ffe9b0" />
      </linearGradient>
      <linearGradient id={`${id}ground`} x2="0" y2="1">
        <stop stopColor="#1a2034" />
        <stop offset="1" stopColor="#0d0f15" />
      </linearGradient>
      <radialGradient id={`${id}glow`}>
        <stop stopColor="#ffc266" stopOpacity=".5" />
        <stop offset="1" stopColor="#ff9c40" stopOpacity="0" />
      </radialGradient>
      <radialGradient id={`${id}haze`}>
        <stop stopColor="#8fa3e8" stopOpacity=".34" />
        <stop offset="1" stopColor="#8fa3e8" stopOpacity="0" />
      </radialGradient>

      <ellipse cx="120" cy="130" rx="520" ry="330" fill={paint("haze")} />
      <circle cx="214" cy="82" r="54" fill="#dfe0d6" opacity=".82" />
      <g stroke="#303a5e" strokeLinecap="round" opacity=".9">
        <path d="M228 66h128M272 78h128" strokeWidth="13" />
        <path d="M-330 92h110M-372 102h104" strokeWidth="11" opacity=".5" />
      </g>
      <path
        d="M-2400 380V320q700-70 1200-10 200 20 420 0t400-50q300-40 620 0 140-70 280-30t380 40q700-30 1500 50v60Z"
        fill="#151a2c"
      />
      {[-352, -296, 300, 372, 420, 540, 590].map((x, n) => (
        <path key={x} d={PINE} transform={`translate(${x} 330) scale(${0.8 + ((n * 3) % 4) * 0.17})`} fill="#0e1220" />
      ))}
      <rect x="-2400" y="372" width="4800" height="110" fill={paint("ground")} />
      <path d="M-372 374v-26l14-4 8-20h150v50ZM200 324h2200v50H200Z" fill="#232840" />
      <path d="M-346 326l10-12h136v12ZM200 314h2200v12H200Z" fill="#12162a" stroke="#394365" />

      <rect x="-160" y="128" width="320" height="76" fill="#4a4150" />
      {row(5, 64).map((x) => (
        <path
          key={x}
          d={`M${x - 19} 170h38`}
          stroke={x === 64 ? "#e3b65c" : "#17161f"}
          strokeWidth="26"
          strokeDasharray="4 1.7"
        />
      ))}
      <rect x="-168" y="144" width="336" height="7" fill="#6e2319" />
      <Pillars at={row(6, 64)} top={134} foot={204} width={10} />
      <Roof top={54} ridge={128} eave={124} reach={268} fill={paint("tiles")} />
      <rect x="-134" y="47" width="268" height="10" fill="#1a1f33" stroke="#56638c" />
      {[-1, 1].map((side) => (
        <path key={side} d="M136 56q8-24-10-36 3 14-12 27v9Z" transform={`scale(${side} 1)`} fill="#b8934c" />
      ))}
      <path d={CROW} transform="translate(58 47)" fill="#07080d" />
      <path d={CROW} transform="translate(86 47) scale(-.9 .9)" fill="#07080d" />

      <rect x="-200" y="246" width="400" height="114" fill="#5d4b4c" />
      {[-160, 160].map((x) => (
        <path key={x} d={`M${x - 22} 308h44`} stroke="#1d2a2c" strokeWidth="38" strokeDasharray="4.6 2" />
      ))}
      <path d="M-120 278h80v82h-80ZM40 278h80v82H40Z" fill="#43170f" />
      <path
        d="M-108 296h58m-58 22h58m-58 22h58M52 296h58m-58 22h58m-58 22h58"
        stroke="#c99648"
        strokeWidth="3"
        strokeLinecap="round"
        strokeDasharray="0 14"
      />
      <rect x="-40" y="278" width="80" height="82" fill={paint("door")} />
      <path d="M-212 270h424v9h-424Zm12 70h80v6h-80Zm320 0h80v6h-80Z" fill="#7a271b" />
      <Pillars at={row(6, 80)} top={255} foot={360} width={15} />
      <Roof top={202} ridge={180} eave={244} reach={310} fill={paint("tiles")} />
      <g stroke="#a03423" fill="none">
        <path d="M-190 186h380M-184 194h368M-186 202h372" strokeWidth="3" />
        <path d="M-181.5 194h364" strokeWidth="16" strokeDasharray="3 21" />
      </g>
      <rect x="-16" y="138" width="32" height="44" fill="#15131b" stroke="#c99648" strokeWidth="2" />
      <path d="M-8 148v26m0-26h6v9h-6m16-9v26h-3m3-26H2v9h6" fill="none" stroke="#e3b65c" strokeWidth="1.6" />

      <path d="M-240 360h480v22h-480Z" fill="#2b2f42" />
      {[0, 1, 2].map((step) => (
        <g key={step} transform={`translate(0 ${360 + step * 8}) scale(${1 + step * 0.1} 1)`}>
          <rect x="-124" width="248" height="8" fill="#3c3a48" />
          <rect x="-124" width="248" height="1.5" fill="#8d7a68" />
        </g>
      ))}
      <circle cy="330" r="190" fill={paint("glow")} />
      <ellipse cy="400" rx="300" ry="66" opacity=".6" fill={paint("glow")} />
      {[-80, 80].map((x) => (
        <g key={x} transform={`translate(${x} 294)`}>
          <circle r="46" fill={paint("glow")} />
          <rect x="-10" y="-13" width="20" height="26" rx="9" fill="#ffdf9a" />
          <path d="M0-16v-14M-6-14H6M-6 14H6" stroke="#1a1014" strokeWidth="3" />
          <path d="M-10-5h20m-20 5h20m-20 5h20" stroke="#d9893c" strokeWidth=".7" />
        </g>
      ))}
      <path d={FIGURE} transform="translate(0 361)" fill="#120e16" />
      {SHADOWS.map(([colour, lean, shape]) => (
        <path
          key={colour}
          d={shape}
          transform={`matrix(1.7 0 ${lean * -1.25} -1.5 ${lean * 34} 385)`}
          fill={colour}
          opacity=".5"
        />
      ))}
      <g fill="none" stroke="#8fa3e8" opacity=".22">
        {[-330, -250, -84, 90, 262, 350].map((x, n) => (
          <g key={x} transform={`translate(${x} ${404 + ((n * 23) % 56)})`}>
            <ellipse rx="18" ry="3.5" />
            <ellipse rx="8" ry="1.4" />
          </g>
        ))}
      </g>
    </svg>
  );
});
