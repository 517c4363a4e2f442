/** The pictures on the home page's cards. Their colours and motion are in art.css. */
import type { ComponentChildren, VNode } from "preact";
import "./art.css";

function Picture({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="art" viewBox="0 0 200 180" aria-hidden="true">
      {children}
    </svg>
  );
}

function Eyes({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle class="art-eye" cx="-5.5" r="6" />
      <circle class="art-eye" cx="5.5" cy="-1" r="6" />
      <circle class="art-pupil" cx="-3.5" r="2.6" />
      <circle class="art-pupil" cx="7.5" cy="-1" r="2.6" />
    </g>
  );
}

export function TictactoeArt(): VNode {
  return (
    <Picture>
      <path class="art-highlight" pathLength="1" d="M36 26 164 154" />
      <path
        stroke-width="3.5"
        d="M75 12q-3 70 0 156M127 11q3 84-1 158M22 64q70-3 157-1M21 117q90 3 158-2"
      />
      <g stroke-width="5">
        <path
          class="art-blue"
          d="m33 22 29 30m0-31L34 53M86 75l29 30m-1-31-28 32m52 22 29 29m0-30-28 31"
        />
        <path
          class="art-red"
          d="M155 21c-24-2-26 32-3 33s23-33-2-32M50 74c-23-1-25 32-2 32s22-33-3-31"
        />
      </g>
    </Picture>
  );
}

const SNAKE_BODY = "M34 146h68q14 0 14-14v-20q0-14-14-14H54q-14 0-14-14V62q0-14 14-14h56";

export function SnakeArt(): VNode {
  return (
    <Picture>
      <rect class="art-lawn" x="8" y="6" width="184" height="168" rx="10" />
      <path stroke-width="24" d={SNAKE_BODY} />
      <path class="art-snake" stroke-width="19" d={SNAKE_BODY} />
      <path class="art-spots" d={SNAKE_BODY} />
      <path class="art-red" d="M128 50h12l5-4m-5 4 5 4" />
      <ellipse class="art-snake-head" cx="114" cy="48" rx="17" ry="14.5" />
      <Eyes x={114} y={38} />
      <g class="art-hops">
        <path class="art-apple" d="M166 39c-17-9-19 22-5 25q5-1 10 0c14-3 12-34-5-25Z" />
        <path class="art-leaf" d="M166 39q0-12 11-11 0 9-11 11Z" />
      </g>
    </Picture>
  );
}

export function CaperArt(): VNode {
  return (
    <Picture>
      <path class="art-blue art-arc" d="M42 62Q92-22 156 84" />
      <path class="art-stone" d="M8 112h40v30h24v30H8Zm124 30h32V82h28v90h-60Z" />
      <path class="art-grass" d="M9 113h38m2 30h22m94-60h26" />
      <path class="art-danger" d="M72 142h60v30H72Z" />
      {[87, 117].map((x) => (
        <g key={x} transform={`translate(${x} 159)`}>
          <path d="m5-8q2-6 7-5" />
          <circle class="art-bomb" r="9.5" />
          <circle class="art-spark" cx="12" cy="-13" r="2.5" />
        </g>
      ))}
      <path class="art-coil" d="m139 120 18 5-18 6 18 5-18 5" />
      <rect class="art-yellow" x="134" y="112" width="28" height="7" rx="2" />
      <g class="art-hops">
        <path class="art-blue" stroke-width="11" d="M26 106q8-9 2-24" />
        <Eyes x={29} y={76} />
      </g>
    </Picture>
  );
}

const SEA_LINES = [20, 40, 60, 80].map((at) => `M${at} 0v100M0 ${at}h100`).join("");

export function BattleshipArt(): VNode {
  return (
    <Picture>
      <g transform="matrix(.94 .55 -.94 .55 100 52)">
        <rect class="art-sea" width="100" height="100" rx="3" />
        <path class="art-blue" stroke-width="0.7" d={SEA_LINES} />
        <path class="art-blue" stroke-width="3" d="m5 62 10 16m0-16L5 78m80-16 10 16m0-16L85 78" />
        <path
          class="art-red"
          stroke-width="4.5"
          d="m44 83 12 14m0-14L44 97m20-14 12 14m0-14L64 97"
        />
      </g>
      <g class="art-hops">
        <path class="art-hull" d="m64 72 4 15 58 33 32 1 8-15Z" />
        <path class="art-deck" d="m64 72 22-12 60 28 20 18-38 1Z" />
        <path class="art-hull" d="M92 56v18l20 11 14-8V59l-20-10Z" />
        <path class="art-deck" d="m92 56 20 11 14-8-20-10Z" />
        <path d="M112 67v18m-3-27V20" />
        <path class="art-apple" d="m109 20 22 8-22 8Z" />
        <path stroke-width="4" d="m134 90 16 4" />
        <ellipse class="art-hull" cx="133" cy="91" rx="7" ry="5" />
      </g>
    </Picture>
  );
}
