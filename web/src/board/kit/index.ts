// The parts that boards share.
export { Avatar } from "./avatar";
export { Choice, Toggle } from "./controls";
export { type Drawing, Icon } from "./icon";
export { useKeys } from "./keys";
export { memo } from "./memo";
export { animate, dip, paced, useBeat, useClock, usePress } from "./motion";
export { motion } from "./preferences";
export { remembered } from "./remembered";
export { type RovingProps, useRoving } from "./roving";
export { type Note, sound } from "./sound";
export { speak } from "./speech";
export { Steps } from "./steps";
export { pageUsed } from "./used";
export { announce } from "./voice";
