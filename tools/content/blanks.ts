/**
 * What V13 stores for the parts of a scene that our content leaves unsaid: every field that its types list, at its
 * default. V14 migrates a scene before it fills in any default, and its migrations expect whole data.
 */
const TEXTURE = { scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0, rotation: 0, tint: "#ffffff", alphaThreshold: 0 };
const CENTRED_TEXTURE = { ...TEXTURE, anchorX: 0.5, anchorY: 0.5, fit: "contain" };

const LIGHT_COLORING = {
  alpha: 0.5,
  color: null,
  coloration: 1,
  saturation: 0,
  contrast: 0,
  shadows: 0,
  darkness: { min: 0, max: 1 },
};

const AMBIENCE = { hue: 0, intensity: 0, luminosity: 0, saturation: 0, shadows: 0 };

export const BLANK_SCENE = {
  active: false,
  navName: "",
  background: { ...TEXTURE, anchorX: 0, anchorY: 0, fit: "fill" },
  backgroundColor: "#999999",
  foreground: null,
  foregroundElevation: 20,
  initial: { x: null, y: null, scale: null },
  grid: { style: "solidLines", thickness: 1, color: "#000000", alpha: 0.2 },
  fog: { overlay: null, colors: { explored: null, unexplored: null } },
  environment: {
    darknessLevel: 0,
    darknessLock: false,
    globalLight: { ...LIGHT_COLORING, bright: false, luminosity: 0 },
    cycle: true,
    base: AMBIENCE,
    dark: { ...AMBIENCE, hue: 257 / 360, luminosity: -0.25 },
  },
  drawings: [],
  lights: [],
  regions: [],
  sounds: [],
  templates: [],
  tiles: [],
  playlist: null,
  playlistSound: null,
  weather: "",
  ownership: { default: 0 },
};

export const BLANK_PROTOTYPE = {
  randomImg: false,
  appendNumber: false,
  prependAdjective: false,
  texture: { ...CENTRED_TEXTURE, alphaThreshold: 0.75 },
  rotation: 0,
  alpha: 1,
  bar2: { attribute: null },
  light: {
    ...LIGHT_COLORING,
    negative: false,
    priority: 0,
    angle: 360,
    bright: 0,
    dim: 0,
    attenuation: 0.5,
    luminosity: 0.5,
    animation: { type: null, speed: 5, intensity: 5, reverse: false },
  },
  sight: {
    range: 0,
    angle: 360,
    visionMode: "basic",
    color: null,
    attenuation: 0.1,
    brightness: 0,
    saturation: 0,
    contrast: 0,
  },
  detectionModes: [],
  occludable: { radius: 0 },
  ring: { enabled: false, colors: { ring: null, background: null }, effects: 1, subject: { scale: 1, texture: null } },
  turnMarker: { mode: 1, animation: null, src: null, disposition: false },
  movementAction: null,
  flags: {},
};

/** What a placed token has besides its prototype's fields. Its shape is a rectangle. */
export const BLANK_TOKEN = {
  shape: 4,
  elevation: 0,
  sort: 0,
  locked: false,
  delta: { name: null, type: null, img: null, system: {}, items: [], effects: [], ownership: null, flags: {} },
  _movementHistory: [],
  _regions: [],
};

export const BLANK_WALL = {
  move: 20,
  sight: 20,
  light: 20,
  sound: 20,
  dir: 0,
  door: 0,
  ds: 0,
  threshold: { light: null, sight: null, sound: null, attenuation: false },
  animation: null,
  flags: {},
};

export const BLANK_NOTE = {
  elevation: 0,
  sort: 0,
  texture: { ...CENTRED_TEXTURE, src: "icons/svg/book.svg" },
  iconSize: 40,
  fontFamily: "Signika",
  fontSize: 32,
  textAnchor: 1,
  textColor: "#ffffff",
  global: false,
  flags: {},
};

export const CANDLE = {
  elevation: 0,
  rotation: 0,
  walls: true,
  vision: false,
  hidden: false,
  config: { ...BLANK_PROTOTYPE.light, bright: 5, dim: 10 },
  flags: {},
};
