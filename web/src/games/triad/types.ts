// Short names for Triad's types, which are generated from Go's.
export type {
  TriadCard as Card,
  TriadCell as Cell,
  TriadCollection as Collection,
  TriadEntry as Entry,
  TriadEvent as Event,
  TriadHeld as Held,
  TriadRung as Rung,
  TriadView as View,
} from "../../link/api.gen";
