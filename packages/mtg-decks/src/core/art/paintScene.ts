import type { ManaType } from '../mana/colours';
import { mix } from './palette';
import { createRandom } from './random';
import { circle, repeat } from './shapes';
import { subjectOf } from './subjects';
import { hills, TERRAINS } from './terrain';

/** Three times of day for each colour: the top of the sky, the horizon, and the nearest ground. */
const MOODS: Record<ManaType, string[]> = {
  W: ['#7fb0d6 #fff0c2 #3d2c14', '#d99a4e #fff3cf #382414', '#7a7fb8 #ffe2b8 #2f2033'],
  U: ['#0f2a5c #7fd6e6 #061632', '#2468ab #cdf1f2 #08264a', '#2b2470 #a6bdf7 #0c1038'],
  B: ['#1b1030 #b583c9 #0c0714', '#141c22 #a3c4a0 #070b0d', '#260f26 #d9808a #10060f'],
  R: ['#5c1222 #ffab47 #21070b', '#b5331f #ffd97d #330c0a', '#381438 #fa7a45 #1a0712'],
  G: ['#14504a #dcee9c #06201a', '#4a9c8c #fbf2b0 #0c2e1a', '#0f2e3d #93dba3 #051714'],
  C: ['#39455e #ead9c2 #171a24', '#5e5273 #f5cfae #201a26', '#2c4a54 #cfe3de #101b20'],
};

interface Shape {
  d?: string;
  fill: string;
  opacity?: number;
  transform?: string;
}

/** The scene is 100 by 112, with more sky above and ground below, so that it can fill a card of any shape. */
function toPicture(shapes: Shape[]): string {
  const paths = shapes
    .filter(({ d }) => d)
    .map(
      (shape) =>
        `<path${Object.entries(shape)
          .map(([name, value]) => ` ${name}='${value}'`)
          .join('')}/>`,
    );
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 -34 100 180'>${paths.join('')}</svg>`;
  return `url("data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}")`;
}

/** CSS background images for a card that has no picture: its colours' country, and a subject that suits its type. */
export function paintScene(name: string, typeLine: string, colours: readonly ManaType[]): string {
  const random = createRandom(name);
  const { between, pick } = random;
  const first = between(0, 4);
  const colourAt = (index: number): ManaType => colours[(first + index) % colours.length] ?? 'C';
  const time = between(0, 2);
  const [zenith = '', horizon = '', earth = ''] = [0, 1, 2].map(
    (part) => MOODS[colourAt(part)][time]?.split(' ')[part],
  );
  const light = mix(horizon, '#ffffff', 0.6);

  const { half, held, light: glints, isDistant } = subjectOf(random, typeLine);
  const [x, y, radius] =
    half || held
      ? [between(44, 56), 50, between(21, 27)]
      : [between(20, 80), between(34, 52), between(8, 16)];
  const place = `translate(${x} ${y})scale(${pick([1, -1])} 1)`;
  const shade = isDistant ? mix(earth, zenith, 0.25) : earth;
  const subject: Shape[] = [
    { d: half, fill: shade, transform: place },
    // The halves overlap a little, or a hairline shows between them.
    { d: half, fill: shade, transform: `${place}matrix(-1 0 0 1 .5 0)` },
    { d: held, fill: shade, transform: place },
    { d: glints, fill: light, transform: place },
  ];

  const stars = repeat(16, () => circle(between(2, 98), between(2, 44), pick([0.25, 0.25, 0.5])));
  const clouds = repeat(
    4,
    (i) => `M${between(-20, 80)} ${16 + i * 12 + between(0, 6)}q16-5 ${between(30, 46)} 0z`,
  );
  const rays = repeat(7, (i) => `M${x} ${y}L${i * 44 - 96 + between(0, 14)}-40h${between(10, 22)}z`);
  const ridges = [0, 1, 2].map((depth) => ({
    d: pick(TERRAINS[colourAt(depth)])(random, 74 + depth * 10),
    fill: mix(mix(horizon, zenith, 0.3 + depth * 0.3), earth, 0.1 + depth * 0.26),
  }));
  const foreground = {
    d: hills(random, 105) + (half && !isDistant ? `M${x - 34} 112l14-17 9-2h24l9 4 12 15z` : ''),
    fill: earth,
  };

  const picture = toPicture([
    { d: stars, fill: light, opacity: 0.8 },
    { d: pick([rays, circle(x, y, radius + 19)]), fill: light, opacity: 0.12 },
    { d: circle(x, y, radius + 7), fill: light, opacity: 0.2 },
    { d: circle(x, y, radius), fill: light },
    { d: clouds, fill: horizon, opacity: 0.45 },
    ...(isDistant ? [ridges[0] ?? [], subject, ridges.slice(1)].flat() : [...ridges, ...subject]),
    foreground,
    { d: 'M0 111h100v36H0z', fill: earth },
  ]);
  return `${picture},linear-gradient(${zenith} 10%,${horizon} 66%)`;
}
