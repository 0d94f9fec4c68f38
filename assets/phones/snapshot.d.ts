// What the laptop sends (gui/presenter/phones/snapshot.py), and what it takes (messages.py).

type Message =
  | { kind: "sit"; seat: string }
  | { kind: "stand" }
  | { kind: "stage"; card: string; pick?: string }
  | { kind: "unstage"; card: string }
  | { kind: "arrange"; card: string; place: number }
  | { kind: "pick"; key: string }
  | { kind: "take"; action: string[] }
  | { kind: "lift"; chip: string }
  | { kind: "chip"; chip: string; place: string }
  | { kind: "answer"; request: string; agrees: boolean }
  | { kind: "say"; way: string; text: string }
  | { kind: "buy"; offer: string; text: string }
  | { kind: "read"; page: number };

interface Reply {
  refusal?: string;
  places?: Record<string, string>;
  lines?: Line[];
  hasEarlier?: boolean;
}

type Snapshot = Lobby | Table;

interface Moment {
  build: string;
  colours: Record<string, string>;
  run: number;
  revision: number;
  title: string;
}

interface Lobby extends Moment {
  screen: "lobby";
  seats: { seat: string; name: string; isHeld: boolean; isAsked: boolean }[];
}

interface Table extends Moment {
  screen: "table";
  seat: string;
  isTurn: boolean;
  prompt: string;
  notice: string;
  requests: { question: string; isOwn: boolean }[];
  challenge: string;
  terms: string;
  scene: { title: string; text: string; picture: string | null; omen: string | null };
  handout: { key: string; picture: string | null; text: string; pointer: number[] | null } | null;
  parts: Part[];
  fold: number | null;
  pot: { caption: string; chips: Chips[] } | null;
  verdict: { tone: string; headline: string; lines: string[] } | null;
  telling: string;
  options: StoryOption[];
  people: Person[];
  hand: Card[];
  holding: string;
  claims: Action[];
  actions: Action[];
  piles: { key: string; name: string; shown: string }[];
  ladder: string[];
  boasts: string[];
  invitation: string;
  purchases: string[];
  latest: Line[];
}

interface Card {
  face: string;
  name: string;
  tap?: "stage" | "unstage";
  lit?: boolean;
  new?: boolean;
  mark?: string;
}

type Part =
  | { kind: "word"; text: string }
  | { kind: "medallion"; text: string; caption: string }
  | Spot;

interface Spot {
  kind: "spot";
  key: string;
  caption: string;
  name: string;
  slots: number;
  cards: Card[];
  isTarget: boolean;
  pickable: boolean;
  picked: boolean;
}

interface Chips {
  chip: string;
  count: number;
  name: string;
}

interface Person {
  key: string;
  name: string;
  short: string;
  face: string;
  note: string;
  details: string[];
  chips: Chips[];
  state: "" | "awaited" | "engaged" | "down";
  health: { left: number; full: number } | null;
  pickable: boolean;
  picked: boolean;
  toAct: boolean;
  turn: number | null;
}

interface StoryOption {
  key: string;
  label: string;
  terms: string;
  risk: string;
  odds: string;
  picked: boolean;
}

interface Action {
  id: string[];
  label: string;
  primary: boolean;
  gold: boolean;
  forfeits: boolean;
  spare: boolean;
  pointed: boolean;
  checked: boolean | null;
  hint: string;
  whyNot: string;
  commits: boolean;
  choices: Action[];
}

interface Line {
  kind: string;
  speaker: string | null;
  text: string;
  details?: string[];
}

/** What may go inside an element. Anything false is left out. */
type Child = Node | string | false | null | undefined | Child[];
