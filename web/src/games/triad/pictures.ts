import ant from "picture:fluent-emoji-flat/ant";
import badger from "picture:fluent-emoji-flat/badger";
import bat from "picture:fluent-emoji-flat/bat";
import bear from "picture:fluent-emoji-flat/bear";
import beaver from "picture:fluent-emoji-flat/beaver";
import beetle from "picture:fluent-emoji-flat/beetle";
import bison from "picture:fluent-emoji-flat/bison";
import blowfish from "picture:fluent-emoji-flat/blowfish";
import boar from "picture:fluent-emoji-flat/boar";
import bug from "picture:fluent-emoji-flat/bug";
import butterfly from "picture:fluent-emoji-flat/butterfly";
import cactus from "picture:fluent-emoji-flat/cactus";
import cat from "picture:fluent-emoji-flat/cat";
import chipmunk from "picture:fluent-emoji-flat/chipmunk";
import cloudWithLightning from "picture:fluent-emoji-flat/cloud-with-lightning";
import comet from "picture:fluent-emoji-flat/comet";
import crab from "picture:fluent-emoji-flat/crab";
import cricket from "picture:fluent-emoji-flat/cricket";
import crocodile from "picture:fluent-emoji-flat/crocodile";
import deer from "picture:fluent-emoji-flat/deer";
import dodo from "picture:fluent-emoji-flat/dodo";
import dolphin from "picture:fluent-emoji-flat/dolphin";
import dove from "picture:fluent-emoji-flat/dove";
import dragon from "picture:fluent-emoji-flat/dragon";
import duck from "picture:fluent-emoji-flat/duck";
import eagle from "picture:fluent-emoji-flat/eagle";
import elephant from "picture:fluent-emoji-flat/elephant";
import ewe from "picture:fluent-emoji-flat/ewe";
import firstQuarterMoonFace from "picture:fluent-emoji-flat/first-quarter-moon-face";
import fish from "picture:fluent-emoji-flat/fish";
import flamingo from "picture:fluent-emoji-flat/flamingo";
import flyingSaucer from "picture:fluent-emoji-flat/flying-saucer";
import fox from "picture:fluent-emoji-flat/fox";
import frog from "picture:fluent-emoji-flat/frog";
import frontFacingBabyChick from "picture:fluent-emoji-flat/front-facing-baby-chick";
import ghost from "picture:fluent-emoji-flat/ghost";
import giraffe from "picture:fluent-emoji-flat/giraffe";
import goat from "picture:fluent-emoji-flat/goat";
import goose from "picture:fluent-emoji-flat/goose";
import gorilla from "picture:fluent-emoji-flat/gorilla";
import hedgehog from "picture:fluent-emoji-flat/hedgehog";
import hippopotamus from "picture:fluent-emoji-flat/hippopotamus";
import honeybee from "picture:fluent-emoji-flat/honeybee";
import horse from "picture:fluent-emoji-flat/horse";
import jackOLantern from "picture:fluent-emoji-flat/jack-o-lantern";
import jellyfish from "picture:fluent-emoji-flat/jellyfish";
import kangaroo from "picture:fluent-emoji-flat/kangaroo";
import ladyBeetle from "picture:fluent-emoji-flat/lady-beetle";
import leopard from "picture:fluent-emoji-flat/leopard";
import lion from "picture:fluent-emoji-flat/lion";
import lizard from "picture:fluent-emoji-flat/lizard";
import llama from "picture:fluent-emoji-flat/llama";
import lobster from "picture:fluent-emoji-flat/lobster";
import mammoth from "picture:fluent-emoji-flat/mammoth";
import manMage from "picture:fluent-emoji-flat/man-mage";
import manVampire from "picture:fluent-emoji-flat/man-vampire";
import moai from "picture:fluent-emoji-flat/moai";
import monkey from "picture:fluent-emoji-flat/monkey";
import moose from "picture:fluent-emoji-flat/moose";
import mouse from "picture:fluent-emoji-flat/mouse";
import mushroom from "picture:fluent-emoji-flat/mushroom";
import octopus from "picture:fluent-emoji-flat/octopus";
import ogre from "picture:fluent-emoji-flat/ogre";
import orangutan from "picture:fluent-emoji-flat/orangutan";
import otter from "picture:fluent-emoji-flat/otter";
import owl from "picture:fluent-emoji-flat/owl";
import panda from "picture:fluent-emoji-flat/panda";
import parrot from "picture:fluent-emoji-flat/parrot";
import peacock from "picture:fluent-emoji-flat/peacock";
import penguin from "picture:fluent-emoji-flat/penguin";
import personGenie from "picture:fluent-emoji-flat/person-genie";
import phoenixBird from "picture:fluent-emoji-flat/phoenix-bird";
import polarBear from "picture:fluent-emoji-flat/polar-bear";
import rabbit from "picture:fluent-emoji-flat/rabbit";
import raccoon from "picture:fluent-emoji-flat/raccoon";
import ram from "picture:fluent-emoji-flat/ram";
import rat from "picture:fluent-emoji-flat/rat";
import rhinoceros from "picture:fluent-emoji-flat/rhinoceros";
import ringedPlanet from "picture:fluent-emoji-flat/ringed-planet";
import robot from "picture:fluent-emoji-flat/robot";
import rooster from "picture:fluent-emoji-flat/rooster";
import sauropod from "picture:fluent-emoji-flat/sauropod";
import scorpion from "picture:fluent-emoji-flat/scorpion";
import seal from "picture:fluent-emoji-flat/seal";
import shark from "picture:fluent-emoji-flat/shark";
import skunk from "picture:fluent-emoji-flat/skunk";
import sloth from "picture:fluent-emoji-flat/sloth";
import snail from "picture:fluent-emoji-flat/snail";
import snake from "picture:fluent-emoji-flat/snake";
import snowman from "picture:fluent-emoji-flat/snowman";
import spider from "picture:fluent-emoji-flat/spider";
import squid from "picture:fluent-emoji-flat/squid";
import sunWithFace from "picture:fluent-emoji-flat/sun-with-face";
import swan from "picture:fluent-emoji-flat/swan";
import tRex from "picture:fluent-emoji-flat/t-rex";
import tiger from "picture:fluent-emoji-flat/tiger";
import tornado from "picture:fluent-emoji-flat/tornado";
import troll from "picture:fluent-emoji-flat/troll";
import tropicalFish from "picture:fluent-emoji-flat/tropical-fish";
import turtle from "picture:fluent-emoji-flat/turtle";
import twoHumpCamel from "picture:fluent-emoji-flat/two-hump-camel";
import unicorn from "picture:fluent-emoji-flat/unicorn";
import volcano from "picture:fluent-emoji-flat/volcano";
import whale from "picture:fluent-emoji-flat/whale";
import windFace from "picture:fluent-emoji-flat/wind-face";
import wolf from "picture:fluent-emoji-flat/wolf";
import womanFairy from "picture:fluent-emoji-flat/woman-fairy";
import womanMerpeople from "picture:fluent-emoji-flat/woman-merpeople";
import worm from "picture:fluent-emoji-flat/worm";
import zebra from "picture:fluent-emoji-flat/zebra";

/** The address of each card's picture, in the order of the cards' ids. A picture is fetched when first shown. */
// biome-ignore format: a line to each level
export const pictures: readonly string[] = [
  mouse, snail, bug, ladyBeetle, frontFacingBabyChick, frog, worm, ant, fish, cricket, mushroom,
  rabbit, chipmunk, honeybee, butterfly, hedgehog, duck, lizard, crab, rat, rooster, penguin,
  cat, bat, turtle, spider, beaver, blowfish, goose, tropicalFish, beetle, raccoon, ewe,
  fox, otter, goat, skunk, parrot, jellyfish, seal, monkey, lobster, dove, cactus,
  owl, badger, snake, scorpion, flamingo, sloth, boar, kangaroo, llama, swan, dolphin,
  wolf, deer, peacock, eagle, ram, twoHumpCamel, horse, octopus, panda, dodo, snowman,
  crocodile, leopard, bison, bear, giraffe, zebra, orangutan, moose, hippopotamus, ghost, jackOLantern,
  tiger, lion, rhinoceros, elephant, gorilla, shark, polarBear, robot, troll, flyingSaucer, ogre,
  mammoth, tRex, sauropod, squid, unicorn, personGenie, womanFairy, womanMerpeople, manMage, tornado, manVampire,
  dragon, phoenixBird, whale, volcano, moai, cloudWithLightning, comet, firstQuarterMoonFace, sunWithFace, windFace, ringedPlanet,
];
