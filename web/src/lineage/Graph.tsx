// The graph of one claim at one moment, drawn on the layout of the whole run.

import "@xyflow/react/dist/base.css";
import {
  type Edge,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Panel,
  Position,
  ReactFlow,
  useReactFlow,
  useViewportStore,
} from "@xyflow/react";
import { Maximize, Minus, Plus } from "lucide-react";
import { type ComponentProps, type FocusEvent, useEffect, useMemo, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Graph.module.css";
import { courseOf, HEIGHT, type Layout, layOut, type Spot, widthFor } from "./layout";
import { Plaque, type PlaqueProps } from "./Plaque";
import { type Look, Thread } from "./Thread";
import zh from "./zh.json";

type ThreadEdge = Edge<ComponentProps<typeof Thread>>;
const NODE_TYPES = { plaque: PlaqueNode };
const EDGE_TYPES = { thread: ({ data }: EdgeProps<ThreadEdge>) => data && <Thread {...data} /> };
// React Flow draws no edge without handles, though each thread finds its own course.
const HANDLES = (["source", "target"] as const).map((type) => ({ type, position: Position.Right, x: 0, y: 0 }));
const MARGIN = 22;
const SMALLEST_LEGIBLE = 0.62;

export function Graph({ lineage, hidden }: { lineage: Schema["Lineage"]; hidden: string[] }) {
  const say = useWords(en, zh);
  const { selected } = useWatching();
  const [pointed, point] = useState<string | null>(null);
  const wasMoved = useRef(false);
  const kin = JSON.stringify(lineage.nodes.map(({ id, parent, reached }) => ({ id, parent, reached })));
  const { people } = useCast().setting;
  const wide = widthFor(people.map((person) => person.name));
  const layout = useMemo(() => layOut(JSON.parse(kin), wide), [kin, wide]);
  const spot = (id: string) => layout.spots.get(id) as Spot;

  const present = lineage.nodes.filter((node) => node.present);
  const lines = lineage.lines.filter((line) => !hidden.includes(line.kind));
  const focus = [pointed, selected].find((id) => present.some((node) => node.id === id));
  const touches = (line: Schema["LineageLine"], id?: string | null) => line.source === id || line.target === id;

  const nodes = present.map((node): Node<PlaqueProps> => {
    const own = lineage.lines.filter((line) => touches(line, node.id));
    return {
      id: node.id,
      type: "plaque",
      position: { x: spot(node.id).x - wide / 2, y: spot(node.id).y - HEIGHT / 2 },
      width: wide,
      height: HEIGHT,
      handles: HANDLES,
      data: {
        node,
        isDim: !!focus && focus !== node.id && !own.some((line) => touches(line, focus)),
        isWithdrawn: node.kind !== "person" && own.length > 0 && own.every((line) => line.withdrawn),
        onPoint: point,
      },
    };
  });
  const edges = lines.map((line): ThreadEdge => {
    const { kind, source, target, supports } = line;
    const isFirst = kind !== "cited" && present.some(({ id, parent }) => id === target && parent === source);
    const lane = kind === "cited" ? -13 : supports ? 0 : 11;
    const isEcho = kind === "told" && !isFirst && supports && !line.lies;
    return {
      id: JSON.stringify([kind, source, target, supports]),
      type: "thread",
      source,
      target,
      domAttributes: { "aria-hidden": true },
      data: {
        course: courseOf(spot(source), spot(target), wide, lane, isFirst ? layout.gap - 8 : undefined),
        look: lookOf(line, say("lie")),
        weight: focus ? (touches(line, focus) ? undefined : "dim") : isEcho ? "faint" : undefined,
      },
    };
  });
  // Those with a note are drawn last, so that no plain line runs through its words.
  edges.sort((a, b) => Number(!!a.data?.look.note) - Number(!!b.data?.look.note));

  return (
    <ReactFlow
      className={css.graph}
      aria-label={say("graph")}
      {...{ nodes, edges }}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      minZoom={0.2}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      disableKeyboardA11y
      panActivationKeyCode={null}
      onMoveStart={(event) => {
        wasMoved.current ||= event !== null;
      }}
    >
      <Camera layout={layout} wasMoved={wasMoved} />
    </ReactFlow>
  );
}

function PlaqueNode({ data, positionAbsoluteX: x, positionAbsoluteY: y }: NodeProps<Node<PlaqueProps>>) {
  const { setCenter, getViewport } = useReactFlow();

  function bringIntoView({ target }: FocusEvent) {
    const [pane, view] = [target.closest(".react-flow"), getViewport()];
    if (!pane || !target.matches(":focus-visible")) return;
    const [left, top] = [view.x + x * view.zoom, view.y + y * view.zoom];
    const [right, bottom] = [left + target.clientWidth * view.zoom, top + HEIGHT * view.zoom];
    if (left < 0 || top < 0 || right > pane.clientWidth || bottom > pane.clientHeight) {
      setCenter(x + target.clientWidth / 2, y + HEIGHT / 2, { zoom: view.zoom });
    }
  }

  return (
    <div className={css.node} onFocusCapture={bringIntoView}>
      <Plaque {...data} />
      {HANDLES.map(({ type, position }) => (
        <Handle key={type} {...{ type, position }} isConnectable={false} className={css.handle} />
      ))}
    </div>
  );
}

function lookOf(line: Schema["LineageLine"], lie: string): Look {
  const mark = line.lies ? lie : { origin: "", relay: "≈", false: "≠" }[line.attribution ?? "origin"];
  const some = line.lies && line.lies < line.count ? `${line.lies}/${line.count}` : "";
  return {
    kind: line.kind,
    against: !line.supports,
    overheard: line.overheard === line.count,
    false: line.lies > 0 || line.attribution === "false",
    withdrawn: line.withdrawn,
    note: `${mark} ${some || (line.count > 1 ? `×${line.count}` : "")}`.trim(),
  };
}

/** Frames the whole run's layout, until the reader moves the view. If that is too small to read, its beginning. */
function Camera({ layout, wasMoved }: { layout: Layout; wasMoved: { current: boolean } }) {
  const say = useWords(en, zh);
  const { setViewport, zoomIn, zoomOut } = useReactFlow();
  const width = useViewportStore((state) => state.width);
  const height = useViewportStore((state) => state.height);

  function frame(smallest: number) {
    const wide = layout.width + 52; // for the arcs beside the last column
    const fit = Math.min((width - 2 * MARGIN) / wide, (height - 2 * MARGIN) / layout.height);
    const zoom = Math.min(1.15, Math.max(smallest, fit));
    const [first] = layout.spots.values();
    const spare = height - layout.height * zoom;
    const centred = height / 2 - (first?.y ?? 0) * zoom;
    const y = spare > 0 ? spare / 2 : Math.min(MARGIN, Math.max(spare - MARGIN, centred));
    setViewport({ zoom, x: Math.max(MARGIN / 2, (width - wide * zoom) / 2), y });
  }
  useEffect(() => {
    if (width && !wasMoved.current) frame(SMALLEST_LEGIBLE);
  }, [layout, width, height]);

  const byHand = (move: () => unknown) => () => {
    wasMoved.current = true;
    move();
  };
  return (
    <Panel position="bottom-left" className={css.camera}>
      <Button icon={Plus} label={say("zoom_in")} onClick={byHand(zoomIn)} />
      <Button icon={Minus} label={say("zoom_out")} onClick={byHand(zoomOut)} />
      <Button icon={Maximize} label={say("fit")} onClick={byHand(() => frame(0.2))} />
    </Panel>
  );
}
