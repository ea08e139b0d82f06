import plane from "picture:fluent-emoji-flat/airplane";
import ambulance from "picture:fluent-emoji-flat/ambulance";
import anchor from "picture:fluent-emoji-flat/anchor";
import paintPalette from "picture:fluent-emoji-flat/artist-palette";
import car from "picture:fluent-emoji-flat/automobile";
import avocado from "picture:fluent-emoji-flat/avocado";
import balloon from "picture:fluent-emoji-flat/balloon";
import banana from "picture:fluent-emoji-flat/banana";
import basketball from "picture:fluent-emoji-flat/basketball";
import bell from "picture:fluent-emoji-flat/bell";
import bicycle from "picture:fluent-emoji-flat/bicycle";
import broccoli from "picture:fluent-emoji-flat/broccoli";
import target from "picture:fluent-emoji-flat/bullseye";
import bus from "picture:fluent-emoji-flat/bus";
import butterfly from "picture:fluent-emoji-flat/butterfly";
import cactus from "picture:fluent-emoji-flat/cactus";
import camera from "picture:fluent-emoji-flat/camera";
import canoe from "picture:fluent-emoji-flat/canoe";
import carrot from "picture:fluent-emoji-flat/carrot";
import castle from "picture:fluent-emoji-flat/castle";
import cat from "picture:fluent-emoji-flat/cat-face";
import cheese from "picture:fluent-emoji-flat/cheese-wedge";
import cherry from "picture:fluent-emoji-flat/cherries";
import chocolate from "picture:fluent-emoji-flat/chocolate-bar";
import coconut from "picture:fluent-emoji-flat/coconut";
import compass from "picture:fluent-emoji-flat/compass";
import cookie from "picture:fluent-emoji-flat/cookie";
import egg from "picture:fluent-emoji-flat/cooking";
import cow from "picture:fluent-emoji-flat/cow-face";
import crab from "picture:fluent-emoji-flat/crab";
import crayon from "picture:fluent-emoji-flat/crayon";
import crocodile from "picture:fluent-emoji-flat/crocodile";
import croissant from "picture:fluent-emoji-flat/croissant";
import crown from "picture:fluent-emoji-flat/crown";
import cupcake from "picture:fluent-emoji-flat/cupcake";
import island from "picture:fluent-emoji-flat/desert-island";
import dog from "picture:fluent-emoji-flat/dog-face";
import dolphin from "picture:fluent-emoji-flat/dolphin";
import doughnut from "picture:fluent-emoji-flat/doughnut";
import drum from "picture:fluent-emoji-flat/drum";
import duck from "picture:fluent-emoji-flat/duck";
import corn from "picture:fluent-emoji-flat/ear-of-corn";
import elephant from "picture:fluent-emoji-flat/elephant";
import bigWheel from "picture:fluent-emoji-flat/ferris-wheel";
import fireEngine from "picture:fluent-emoji-flat/fire-engine";
import flamingo from "picture:fluent-emoji-flat/flamingo";
import flyingSaucer from "picture:fluent-emoji-flat/flying-saucer";
import fox from "picture:fluent-emoji-flat/fox";
import frog from "picture:fluent-emoji-flat/frog";
import chick from "picture:fluent-emoji-flat/front-facing-baby-chick";
import gem from "picture:fluent-emoji-flat/gem-stone";
import giraffe from "picture:fluent-emoji-flat/giraffe";
import globe from "picture:fluent-emoji-flat/globe-showing-europe-africa";
import grape from "picture:fluent-emoji-flat/grapes";
import guitar from "picture:fluent-emoji-flat/guitar";
import burger from "picture:fluent-emoji-flat/hamburger";
import hedgehog from "picture:fluent-emoji-flat/hedgehog";
import helicopter from "picture:fluent-emoji-flat/helicopter";
import bee from "picture:fluent-emoji-flat/honeybee";
import house from "picture:fluent-emoji-flat/house";
import joystick from "picture:fluent-emoji-flat/joystick";
import key from "picture:fluent-emoji-flat/key";
import kite from "picture:fluent-emoji-flat/kite";
import kiwi from "picture:fluent-emoji-flat/kiwi-fruit";
import ladybird from "picture:fluent-emoji-flat/lady-beetle";
import lemon from "picture:fluent-emoji-flat/lemon";
import lion from "picture:fluent-emoji-flat/lion";
import train from "picture:fluent-emoji-flat/locomotive";
import lollipop from "picture:fluent-emoji-flat/lollipop";
import suitcase from "picture:fluent-emoji-flat/luggage";
import magnet from "picture:fluent-emoji-flat/magnet";
import monkey from "picture:fluent-emoji-flat/monkey-face";
import scooter from "picture:fluent-emoji-flat/motor-scooter";
import octopus from "picture:fluent-emoji-flat/octopus";
import owl from "picture:fluent-emoji-flat/owl";
import panda from "picture:fluent-emoji-flat/panda";
import parachute from "picture:fluent-emoji-flat/parachute";
import parrot from "picture:fluent-emoji-flat/parrot";
import pear from "picture:fluent-emoji-flat/pear";
import penguin from "picture:fluent-emoji-flat/penguin";
import pig from "picture:fluent-emoji-flat/pig-face";
import pineapple from "picture:fluent-emoji-flat/pineapple";
import pizza from "picture:fluent-emoji-flat/pizza";
import popcorn from "picture:fluent-emoji-flat/popcorn";
import pretzel from "picture:fluent-emoji-flat/pretzel";
import puzzlePiece from "picture:fluent-emoji-flat/puzzle-piece";
import rabbit from "picture:fluent-emoji-flat/rabbit-face";
import rainbow from "picture:fluent-emoji-flat/rainbow";
import apple from "picture:fluent-emoji-flat/red-apple";
import robot from "picture:fluent-emoji-flat/robot";
import rocket from "picture:fluent-emoji-flat/rocket";
import rollerSkate from "picture:fluent-emoji-flat/roller-skate";
import sailingBoat from "picture:fluent-emoji-flat/sailboat";
import ship from "picture:fluent-emoji-flat/ship";
import cake from "picture:fluent-emoji-flat/shortcake";
import skateboard from "picture:fluent-emoji-flat/skateboard";
import snail from "picture:fluent-emoji-flat/snail";
import mountain from "picture:fluent-emoji-flat/snow-capped-mountain";
import snowman from "picture:fluent-emoji-flat/snowman-without-snow";
import football from "picture:fluent-emoji-flat/soccer-ball";
import iceCream from "picture:fluent-emoji-flat/soft-ice-cream";
import star from "picture:fluent-emoji-flat/star";
import strawberry from "picture:fluent-emoji-flat/strawberry";
import orange from "picture:fluent-emoji-flat/tangerine";
import taxi from "picture:fluent-emoji-flat/taxi";
import teddyBear from "picture:fluent-emoji-flat/teddy-bear";
import telescope from "picture:fluent-emoji-flat/telescope";
import tent from "picture:fluent-emoji-flat/tent";
import topHat from "picture:fluent-emoji-flat/top-hat";
import tractor from "picture:fluent-emoji-flat/tractor";
import fish from "picture:fluent-emoji-flat/tropical-fish";
import trumpet from "picture:fluent-emoji-flat/trumpet";
import turtle from "picture:fluent-emoji-flat/turtle";
import umbrella from "picture:fluent-emoji-flat/umbrella";
import trafficLight from "picture:fluent-emoji-flat/vertical-traffic-light";
import volcano from "picture:fluent-emoji-flat/volcano";
import watermelon from "picture:fluent-emoji-flat/watermelon";
import present from "picture:fluent-emoji-flat/wrapped-gift";
import yoYo from "picture:fluent-emoji-flat/yo-yo";
import zebra from "picture:fluent-emoji-flat/zebra";

/** The address of the picture for each face that the rules name. */
export const pictures: Readonly<Record<string, string>> = {
  bee,
  butterfly,
  cat,
  chick,
  cow,
  crab,
  crocodile,
  dog,
  dolphin,
  duck,
  elephant,
  fish,
  flamingo,
  fox,
  frog,
  giraffe,
  hedgehog,
  ladybird,
  lion,
  monkey,
  octopus,
  owl,
  panda,
  parrot,
  penguin,
  pig,
  rabbit,
  snail,
  turtle,
  zebra,
  apple,
  avocado,
  banana,
  broccoli,
  burger,
  cake,
  carrot,
  cheese,
  cherry,
  chocolate,
  coconut,
  cookie,
  corn,
  croissant,
  cupcake,
  doughnut,
  egg,
  grape,
  "ice cream": iceCream,
  kiwi,
  lemon,
  lollipop,
  orange,
  pear,
  pineapple,
  pizza,
  popcorn,
  pretzel,
  strawberry,
  watermelon,
  ambulance,
  anchor,
  bicycle,
  "big wheel": bigWheel,
  bus,
  cactus,
  canoe,
  car,
  castle,
  compass,
  "fire engine": fireEngine,
  "flying saucer": flyingSaucer,
  globe,
  helicopter,
  house,
  island,
  mountain,
  parachute,
  plane,
  rocket,
  "sailing boat": sailingBoat,
  scooter,
  ship,
  suitcase,
  taxi,
  tent,
  tractor,
  "traffic light": trafficLight,
  train,
  volcano,
  balloon,
  basketball,
  bell,
  camera,
  crayon,
  crown,
  drum,
  football,
  gem,
  guitar,
  joystick,
  key,
  kite,
  magnet,
  "paint palette": paintPalette,
  present,
  "puzzle piece": puzzlePiece,
  rainbow,
  robot,
  "roller skate": rollerSkate,
  skateboard,
  snowman,
  star,
  target,
  "teddy bear": teddyBear,
  telescope,
  "top hat": topHat,
  trumpet,
  umbrella,
  "yo-yo": yoYo,
};
