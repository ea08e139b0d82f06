import bear from "picture:fluent-emoji-flat/bear";
import beaver from "picture:fluent-emoji-flat/beaver";
import cat from "picture:fluent-emoji-flat/cat-face";
import cow from "picture:fluent-emoji-flat/cow-face";
import dog from "picture:fluent-emoji-flat/dog-face";
import dragon from "picture:fluent-emoji-flat/dragon-face";
import duck from "picture:fluent-emoji-flat/duck";
import elephant from "picture:fluent-emoji-flat/elephant";
import fox from "picture:fluent-emoji-flat/fox";
import frog from "picture:fluent-emoji-flat/frog";
import chick from "picture:fluent-emoji-flat/front-facing-baby-chick";
import goat from "picture:fluent-emoji-flat/goat";
import hamster from "picture:fluent-emoji-flat/hamster";
import hedgehog from "picture:fluent-emoji-flat/hedgehog";
import hippo from "picture:fluent-emoji-flat/hippopotamus";
import bee from "picture:fluent-emoji-flat/honeybee";
import kangaroo from "picture:fluent-emoji-flat/kangaroo";
import koala from "picture:fluent-emoji-flat/koala";
import ladybird from "picture:fluent-emoji-flat/lady-beetle";
import lion from "picture:fluent-emoji-flat/lion";
import monkey from "picture:fluent-emoji-flat/monkey-face";
import mouse from "picture:fluent-emoji-flat/mouse-face";
import octopus from "picture:fluent-emoji-flat/octopus";
import otter from "picture:fluent-emoji-flat/otter";
import owl from "picture:fluent-emoji-flat/owl";
import panda from "picture:fluent-emoji-flat/panda";
import parrot from "picture:fluent-emoji-flat/parrot";
import penguin from "picture:fluent-emoji-flat/penguin";
import pig from "picture:fluent-emoji-flat/pig-face";
import rabbit from "picture:fluent-emoji-flat/rabbit-face";
import raccoon from "picture:fluent-emoji-flat/raccoon";
import robot from "picture:fluent-emoji-flat/robot";
import seal from "picture:fluent-emoji-flat/seal";
import snail from "picture:fluent-emoji-flat/snail";
import whale from "picture:fluent-emoji-flat/spouting-whale";
import swan from "picture:fluent-emoji-flat/swan";
import tiger from "picture:fluent-emoji-flat/tiger-face";
import turtle from "picture:fluent-emoji-flat/turtle";
import unicorn from "picture:fluent-emoji-flat/unicorn";
import wolf from "picture:fluent-emoji-flat/wolf";

/** The picture for each avatar that the room hands out. */
export const avatars: Readonly<Record<string, string>> = {
  fox,
  panda,
  owl,
  frog,
  cat,
  dog,
  rabbit,
  bear,
  koala,
  lion,
  tiger,
  monkey,
  penguin,
  pig,
  cow,
  mouse,
  hedgehog,
  otter,
  turtle,
  octopus,
  whale,
  unicorn,
  bee,
  ladybird,
  robot,
};

/** Pictures that only bots wear, so that no player has the same face. */
const cast: Readonly<Record<string, string>> = {
  beaver,
  chick,
  hamster,
  hippo,
  raccoon,
  swan,
  snail,
  duck,
  goat,
  seal,
  kangaroo,
  parrot,
  elephant,
  wolf,
  dragon,
};

/** Draws a player's picture in a circle 1em wide, on the colour that `--seat` holds. */
export function Avatar({ seat }: { seat: { avatar: string; away?: boolean } }) {
  return (
    <span class="avatar" data-away={seat.away}>
      {seat.avatar && (
        <img src={avatars[seat.avatar] ?? cast[seat.avatar] ?? robot} alt="" draggable={false} />
      )}
    </span>
  );
}
