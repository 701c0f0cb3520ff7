/**
 * What V13 stores for the parts of a scene that our content leaves unsaid. V14 migrates a scene before it fills in any
 * default, and its migrations expect whole data.
 */
const TEXTURE = { scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0, rotation: 0, tint: "#ffffff" };

export const BLANK_SCENE = {
  active: false,
  background: { ...TEXTURE, anchorX: 0, anchorY: 0, fit: "fill", alphaThreshold: 0 },
  backgroundColor: "#999999",
  foreground: null,
  foregroundElevation: 20,
  initial: { x: null, y: null, scale: null },
  fog: { overlay: null, colors: { explored: null, unexplored: null } },
  environment: { darknessLevel: 0, globalLight: { darkness: { min: 0, max: 1 } } },
  drawings: [],
  lights: [],
  regions: [],
  sounds: [],
  templates: [],
  tiles: [],
};

export const BLANK_PROTOTYPE = {
  texture: { ...TEXTURE, anchorX: 0.5, anchorY: 0.5, fit: "contain", alphaThreshold: 0.75 },
  light: { dim: 0, bright: 0 },
  sight: { range: 0 },
  detectionModes: [],
  flags: {},
};

export const BLANK_TOKEN = {
  elevation: 0,
  delta: { system: {}, items: [], effects: [], flags: {} },
  _movementHistory: [],
  _regions: [],
};

export const BLANK_WALL = { move: 20, sight: 20, light: 20, sound: 20, dir: 0, door: 0, ds: 0, flags: {} };
