// Short names for Triad's types, which are generated from Go's.
import type { TriadOutlook } from "../../link/api.gen";

export type {
  TriadAdvice as Advice,
  TriadAdviceRequest as AdviceRequest,
  TriadCard as Card,
  TriadCell as Cell,
  TriadCollection as Collection,
  TriadDeckChange as DeckChange,
  TriadEntry as Entry,
  TriadEvent as Event,
  TriadHeld as Held,
  TriadOutlook as Outlook,
  TriadRung as Rung,
  TriadView as View,
} from "../../link/api.gen";

export type Chances = TriadOutlook["chances"];
