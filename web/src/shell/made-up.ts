// The friendly names that a player has until they type one, such as "Brave Fox".
import { avatars } from "../board/kit/avatar";
import { lookup } from "../language";

const styles = (
  "brave bright calm cheery clever cosy curious daring gentle happy " +
  "jolly kind lively lucky merry nimble plucky quick sunny witty"
).split(" ");

/** Returns the word for an avatar's animal. Only the avatars that a person may choose have one. */
export function animalOf(avatar: string): string | undefined {
  return lookup(`shell.animal.${avatar}`);
}

/** The avatars that a person may choose. */
export const animals = Object.keys(avatars).filter(animalOf);

function nameOf(style: string, avatar: string): string {
  return lookup(`shell.madeUp.${style}`, { animal: animalOf(avatar) ?? "" }) ?? "";
}

function anyOf(choices: readonly string[]): string {
  return choices[Math.floor(Math.random() * choices.length)] ?? "";
}

/** Returns a name and a picture for a new player, in the page's language. */
export function madeUpProfile(): { name: string; avatar: string } {
  const avatar = anyOf(animals);
  return { name: nameOf(anyOf(styles), avatar), avatar };
}

/** Returns a made-up name with the animal of another picture. Any other name comes back as it is. */
export function followPicture(name: string, from: string, to: string): string {
  const style = styles.find((style) => nameOf(style, from) === name);
  return style ? nameOf(style, to) : name;
}
