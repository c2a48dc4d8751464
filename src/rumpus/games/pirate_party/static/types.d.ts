// What view.py sends.

export interface Hex {
  name: string;
  island: number;
  q: number;
  r: number;
  pink: boolean;
  ninjas: number;
  boss: boolean;
}

export interface Pirate {
  name: string;
  owner: number | null;
  level: number;
  alive: boolean;
  hex: number | null;
  has_ability: boolean;
}

export interface Dice {
  hex: number;
  pirates: { role: number; face: number; level: number }[];
  ninjas: number[];
  boss: { sides: number; face: number } | null;
  enemy_falls: string | null;
  pirate_falls: string | null;
}

export interface View {
  hexes: Hex[];
  islands: { name: string; cleared: boolean }[];
  island: number | null;
  party: Pirate[];
  bosses_defeated: number;
  boss_die: number;
  patience: number | null;
  fight: Dice | null;
}

export interface Target {
  verb: string;
  roles: number[];
  from: number | null;
  to: number | null;
  island: number | null;
}

export type Offer = import("/static/board").Offer<Target> & { target: Target };

export interface Catalog {
  classes: { name: string; ability: string }[];
}
