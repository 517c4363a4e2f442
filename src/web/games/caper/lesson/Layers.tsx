import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../../games/caper/tuning.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import type { Surface } from "../../../kit/drawing/canvas.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import { inLanguage } from "../../../kit/settings.ts";
import { Slider, Toggle } from "../../../kit/ui/fields.tsx";
import { BoardAnimation } from "../animation.ts";
import { paintStillBlocks } from "../paint/blocks.ts";
import { LAYERS, type Layer, PAINTERS } from "../paint/layers.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "../paint/pen.ts";
import { storedLook } from "../traco/storedLook.ts";
import { after, BUSY_LEAP } from "./levels.ts";

/** The close-up is of the sheet's bottom right corner. */
const ZOOM = 2.1;
const AIM = { angle: 40, power: 11 };
const TICKS_AFTER_LANDING = 4;
const FIRST_SPREAD = 70;

/** An instant just after a landing, when every layer has something to paint. */
function frozenAnimation(): BoardAnimation {
  const view = after(BUSY_LEAP);
  const animation = new BoardAnimation(view);
  animation.show(view, AIM);
  for (let tick = 0; tick < view.flight.path.length + TICKS_AFTER_LANDING; tick++) {
    animation.advance(1 / TICKS_PER_SECOND);
  }
  return animation;
}

/** The game's layers on a transparent canvas each, to switch off and pull apart. */
export function Layers(): VNode {
  const text = inLanguage(caperLessonMessages).layers;
  const [hidden, setHidden] = useState<readonly Layer[]>([]);
  const [spread, setSpread] = useState(FIRST_SPREAD);
  const canvases = useMemo(() => {
    const animation = frozenAnimation();
    return LAYERS.map((layer) => <LayerCanvas key={layer} layer={layer} animation={animation} />);
  }, []);
  const shown = LAYERS.filter((layer) => !hidden.includes(layer));

  return (
    <div class="topic-pair">
      <div
        class="layer-stack"
        style={{ "--spread": spread / 100 }}
        role="img"
        aria-label={text.showing(shown.map((layer) => text.names[layer]))}
      >
        {LAYERS.map((layer, index) => (
          <div key={layer} style={{ "--level": index }} data-off={hidden.includes(layer)}>
            {canvases[index]}
            <span>{index + 1}</span>
          </div>
        ))}
      </div>
      <div class="layer-switches">
        <Slider label={text.spread} max={100} step={5} value={spread} onChange={setSpread} />
        {[...LAYERS.entries()].reverse().map(([index, layer]) => (
          <Toggle
            key={layer}
            label={`${index + 1}. ${text.names[layer]}`}
            value={!hidden.includes(layer)}
            onChange={(isOn) =>
              setHidden(isOn ? hidden.filter((other) => other !== layer) : [...hidden, layer])
            }
          />
        ))}
      </div>
    </div>
  );
}

function LayerCanvas({ layer, animation }: { layer: Layer; animation: BoardAnimation }): VNode {
  const exitLabel = inLanguage(caperMessages).exit;
  const picture = { animation, look: storedLook.value, preview: [], exitLabel };

  function paint(surface: Surface): void {
    const { context, width, height } = surface;
    const scale = (ZOOM * width) / SHEET_WIDTH;
    context.translate(width - SHEET_WIDTH * scale, height - SHEET_HEIGHT * scale);
    context.scale(scale, scale);
    if (layer === "blocks") paintStillBlocks(surface, animation.playback.blocks);
    PAINTERS[layer](surface, picture);
  }
  return <StillCanvas class="overlay" paint={paint} />;
}
