// The JSON of Tabletop Simulator, after "Save File Format" and "Custom Deck" in its knowledge base.
import type { Size } from '../options.js';

/** Two pictures that are cut up alike. */
export interface CardSheet {
  /** From 1. A card's id is this many hundreds, plus its place on the sheet. */
  key: number;
  size: Size;
  columns: number;
  rows: number;
  cards: number[];
  visible: string;
  hidden: string;
}

/** An object, and the room that it takes on the table. */
export interface Thing {
  state: { Transform: ReturnType<typeof transform> } & Record<string, unknown>;
  size: Size;
}

/** In the game's units: a card at scale 1 stands for a poker card, and a tile at scale 1 is two units high. */
const MILLIMETRES = { inAUnit: 29, ofACard: 88.9, ofATile: 58 };
const GAP = 15;
const BAG = { width: 70, height: 70 };

/** Turned towards the first seat. */
function transform(scale: number, isFaceDown = false) {
  const across = Number(scale.toFixed(3));
  return {
    posX: 0,
    posY: 1,
    posZ: 0,
    rotX: 0,
    rotY: 180,
    rotZ: isFaceDown ? 180 : 0,
    scaleX: across,
    scaleY: 1,
    scaleZ: across,
  };
}

/** The game reads [b] and the like in a name as markup. */
function nickname(name: string): string {
  return name.replaceAll('[', '(').replaceAll(']', ')');
}

/** Our hidden side is the game's face, so a stack lies face down, with the first of its cards on top. */
export function stack(name: string, cards: { name: string; sheet: CardSheet; place: number }[]): Thing {
  const size = cards[0]?.sheet.size ?? BAG;
  const shared = {
    Transform: transform(size.height / MILLIMETRES.ofACard, true),
    HideWhenFaceDown: true,
    Hands: false,
  };
  const states = cards.map(({ name, sheet, place }) => ({
    Name: 'Card',
    Nickname: name,
    ...shared,
    CardID: 100 * sheet.key + place,
    CustomDeck: customDeck([sheet]),
  }));
  // The game has no deck of one card.
  if (states.length === 1 && states[0]) return { state: states[0], size };
  const state = {
    Name: 'DeckCustom',
    Nickname: name,
    ...shared,
    DeckIDs: states.map(({ CardID }) => CardID),
    CustomDeck: customDeck(cards.map(({ sheet }) => sheet)),
    ContainedObjects: states,
  };
  return { state, size };
}

function customDeck(sheets: CardSheet[]) {
  return Object.fromEntries(
    sheets.map(({ key, hidden, visible, columns, rows }) => [
      key,
      {
        FaceURL: hidden,
        BackURL: visible,
        NumWidth: columns,
        NumHeight: rows,
        BackIsHidden: true,
        UniqueBack: true,
        Type: 0,
      },
    ]),
  );
}

export function tile(name: string, address: string, size: Size, shape: 'square' | 'round' = 'square'): Thing {
  const CustomTile = {
    Type: shape === 'round' ? 2 : 0,
    Thickness: 0.1,
    Stackable: shape === 'round',
    Stretch: true,
  };
  const state = {
    Name: 'Custom_Tile',
    Nickname: nickname(name),
    Transform: transform(size.height / MILLIMETRES.ofATile),
    ColorDiffuse: { r: 1, g: 1, b: 1 },
    CustomImage: { ImageURL: address, ImageSecondaryURL: address, WidthScale: 0, CustomTile },
  };
  return { state, size };
}

/** None if it would be empty. The game draws the last thing first. */
export function bag(name: string, things: Thing[]): Thing[] {
  const ContainedObjects = things.map(({ state }) => state).reverse();
  const state = { Name: 'Bag', Nickname: nickname(name), Transform: transform(1), ContainedObjects };
  return things.length > 0 ? [{ state, size: BAG }] : [];
}

/** Lays the things out in rows, the first nearest to the player, each centred. */
export function savedObject(title: string, rows: Thing[][]) {
  const inUnits = (length: number) => Number((length / MILLIMETRES.inAUnit).toFixed(2));
  const ObjectStates: Thing['state'][] = [];
  let near = 0;
  for (const row of rows.filter((things) => things.length > 0)) {
    const depth = Math.max(...row.map(({ size }) => size.height)) + GAP;
    let left = -row.reduce((sum, { size }) => sum + size.width + GAP, 0) / 2;
    for (const { state, size } of row) {
      const [posX, posZ] = [inUnits(left + (size.width + GAP) / 2), inUnits(near + depth / 2)];
      ObjectStates.push({ ...state, Transform: { ...state.Transform, posX, posZ } });
      left += size.width + GAP;
    }
    near += depth;
  }
  return {
    SaveName: title,
    GameMode: '',
    Date: '',
    Table: '',
    Sky: '',
    Note: '',
    Rules: '',
    PlayerTurn: '',
    ObjectStates,
  };
}
