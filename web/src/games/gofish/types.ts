export type {
  GofishAsk as Ask,
  GofishEvent as Event,
  GofishHand as Hand,
  GofishView as View,
} from "../../link/api.gen";
