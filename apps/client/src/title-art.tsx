import { t } from '@tidewake/client-core';
import { pixelPath } from '@tidewake/client-core/ui';
import './title-art.css';

const LETTERS = [
  '###### ###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..',
  '#### .##. .##. .##. .##. .##. .##. ####',
  '#####. ###### ##..## ##..## ##..## ##..## ###### #####.',
  '##### ##### ##... ####. ####. ##... ##### #####',
  '##....## ##....## ##....## ##.##.## ##.##.## ######## ###..### .#....#.',
  '.####. ###### ##..## ##..## ###### ###### ##..## ##..##',
  '##..## ##.### #####. ####.. ####.. #####. ##.### ##..##',
  '##### ##### ##... ####. ####. ##... ##### #####',
];

function Wordmark() {
  let width = 0;
  let outline = '';
  for (const letter of LETTERS) {
    outline += pixelPath(letter, width);
    width += letter.indexOf(' ') + 1;
  }
  return (
    <svg class="wordmark" viewBox={`-1 -1 ${width + 1} 11`} role="img" aria-label="Tidewake">
      <clipPath id="wordmark">
        <path d={outline} />
      </clipPath>
      <g stroke="var(--ink)" stroke-width="1.2">
        <path d={outline} transform="translate(0 1)" />
        <path d={outline} />
      </g>
      <g clip-path="url(#wordmark)">
        <path fill="var(--foam)" d={`M0 0h${width}v8H0z`} />
        <path fill="var(--shallows)" d={`M-2 5${'h4v1h3v-1'.repeat(width / 6)}V8H-2z`} />
      </g>
    </svg>
  );
}

const CREST = 'h6v-1h4v-1h6v1h4v1h12';
const SWELLS = [
  { y: 124, fill: '#2a8a94' },
  { y: 138, fill: 'var(--sea)' },
  { y: 155, fill: '#1d6278' },
  { y: 176, fill: 'var(--deep)' },
];

/** Drawn 180 cells tall and far wider than any window, with the horizon where the page's sky ends. */
function Seascape() {
  return (
    <svg
      class="seascape"
      viewBox="-320 0 640 180"
      preserveAspectRatio="xMidYMid slice"
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      <path fill="#fff1c4" d="M-134 112v-6h1v-4h2v-3h3v-2h4v-1h8v1h4v2h3v3h2v4h1v6z" />
      <path
        fill="#c9d3cb"
        opacity=".5"
        d="M-150 52h8v-3h6v-3h12v3h9v3h11v3h-46zM96 30h7v-3h13v-2h8v5h12v3H96z"
      />
      <path fill="#2b5566" d="M84 112v-2h8v-3h7v-4h6v-3h22v2h9v3h12v3h10v2h9v2z" />
      <path fill="var(--sailcloth)" d="M113 100v-9h1v-9h6v9h1v9z" />
      <path fill="var(--coral)" d="M113 97v-3h8v3zM114 89v-3h6v3zM113 78v-1h2v-2h4v2h2v1z" />
      <path fill="var(--brass)" d="M114 82v-4h6v4zM102 80v-1h9v1zM123 80v-1h9v1z" />
      <path fill="#3a9ba0" d="M-320 111.6h640V180h-640z" />
      <path fill="#fff1c4" opacity=".7" d="M-132 113h24v1h-24zM-128 116h17v1h-17zM-124 119h8v1h-8z" />
      {SWELLS.map(({ y, fill }) => (
        <g key={y} class="swell">
          <path fill="var(--shallows)" opacity=".45" d={`M${-320 - y} ${y - 1}${CREST.repeat(28)}v4H-500z`} />
          <path fill={fill} d={`M${-320 - y} ${y}${CREST.repeat(28)}V180H-500z`} />
        </g>
      ))}
    </svg>
  );
}

/** What the hero picker and the error pages have above and behind them. */
export const TitleArt = () => (
  <>
    <Seascape />
    <Wordmark />
  </>
);

export const Loading = () => t('Rowing ashore…');
