// Everything that the shell says to players. Each game has a words.ts of its own.

import { count, list } from "../board/kit/grammar";
import { shortName } from "../language";
import type { Tally } from "../link/types";

const relative = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const words = {
  product: "Parlor",
  tab: (title: string | null, calling: boolean): string =>
    [calling && "● Your turn", title, "Parlor"].filter(Boolean).join(" · "),
  /** A label for something that has only a name in the API. */
  label: (name: string): string => capital(name.replaceAll("-", " ")),
  /** A name cut to what a headline has room for: between two words, if it can be. */
  short: shortName,
  list,
  ago(when: string): string {
    const minutes = Math.round((Date.now() - Date.parse(when)) / 60_000);
    if (minutes < 1) return "just now";
    if (minutes < 60) return relative.format(-minutes, "minute");
    if (minutes < 24 * 60) return relative.format(-Math.round(minutes / 60), "hour");
    return relative.format(-Math.round(minutes / (24 * 60)), "day");
  },

  you: "You",
  home: "Home",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  retry: "Try again",
  loading: "Loading",
  toGames: "Pick a game",
  missing: "Nothing here",
  missingDetail: "This address leads nowhere. Check that you have the whole link.",
  refused: "That did not work",
  broken: "Parlor is out of reach",
  brokenDetail: "Check your connection. Your games are safe.",
  unreachable: "The server is not answering. Check your connection, and try again.",
  crashed: "Something went wrong on this page",
  crashedDetail: "Your moves are stored. Reloading brings you back to where you were.",
  reload: "Reload",
  link: "Link",
  qr: "The link as a QR code",
  copy: "Copy",
  share: "Share",
  copied: "Copied.",
  notCopied: "This browser does not allow copying. Select the text and copy it yourself.",

  lobby: {
    greeting: "What shall we play?",
    calling: (game: string, others: string): string => `Your turn in ${game} with ${others}`,
    profile: (name: string): string => `Settings for ${name}`,
    play: (game: string): string => `Play ${game}`,
    friends: "With friends",
    friendsOf: (game: string): string => `With friends: ${game}`,
    optionsOf: (game: string): string => `Options for ${game}`,
    tables: "Your tables",
    allTables: (n: number): string => `Show all ${n}`,
    with: (others: string): string => (others ? `with ${others}` : "on your own"),
    friend: "a friend",
    states: { mine: "Your turn", theirs: "Their turn", waiting: "Waiting", over: "Finished" },
    promise: "No ads, no accounts, no tracking.",
  },

  ownRoom: {
    title: "Play by link",
    tagline: "Open a room of your own",
    why: "This site runs in your browser alone, so friends on other devices cannot join its tables.",
    before: "Parlor is also one free program. Run",
    after: "on any computer, and everyone on that network can join from a link or a QR code.",
    get: "Get the program",
    file: "Save this site as one file that plays from a disk",
  },

  code: {
    title: "Got a code?",
    tagline: "Join a friend’s table",
    label: "Table code",
    help: "Ask your host to read it out from the invitation.",
    find: "Find table",
  },

  setup: {
    change: "Change game, level or seats",
    next: "Next round",
    game: "Game",
    who: "Who is playing?",
    company: { solo: "Just me", bots: "Computer", here: "Same screen", friends: "By link" },
    seat: (n: number): string => `Seat ${n}`,
    me: (name: string): string => `${name} (you)`,
    guest: "Someone here",
    open: "Friend by link",
    bot: "Computer",
    add: "Add a player",
    remove: (n: number): string => `Remove seat ${n}`,
    level: "Computer’s level",
    rules: "Kind of game",
    more: "More options",
    less: (label: string): string => `Less: ${label}`,
    greater: (label: string): string => `More: ${label}`,
    start: "Play",
    invite: "Open the table",
    apply: "Start a new round",
    unseated: (names: string): string => `This leaves no seat for ${names}.`,
    analysis: "Analysis board",
  },

  table: {
    board: "Board",
    round: (n: number): string => `Round ${n}`,
    practice: "Practice",
    tally: ({ wins, losses, draws }: Tally): string => `${wins} won, ${losses} lost, ${draws} drawn`,
    draws: (n: number): string => count(n, "draw"),
    wins: (n: number): string => count(n, "win"),
    points: (n: number): string => count(n, "point"),
    yourTurn: "Your turn",
    turnOf: (name: string): string => `${name}’s turn`,
    awayTurn: (name: string): string => `${name} is away`,
    thinking: (name: string): string => `${name} is playing`,
    waitingFor: (names: string): string => `Waiting for ${names}`,
    watching: "You are watching",
    offline: "Reconnecting…",
    offlineDetail: "Every move is safe.",
    online: "Connected again.",
    gone: "This table has been closed.",
    log: "Moves",
    noMoves: "No moves yet.",
    considered: (n: number): string => `Considered ${count(n, "position")}`,
    howToPlay: "How to play",
    menu: "Menu",
    mute: "Turn sound off",
    unmute: "Turn sound on",
    hint: "Hint",
    hinted: (move: string, why: string, exact: boolean): string =>
      `${exact ? "Play" : "Try"} ${move}. ${why}`,
    undo: "Undo",
    restart: "Restart",
    react: "React",
    reacted: (name: string, reaction: string): string => `${name}: ${reaction}`,
    pass: (name: string): string => `Pass to ${name}`,
    passDetail: "Everyone else, look away!",
    lift: "Show my cards",
  },

  reactions: {
    "thumbs-up": "Nice one",
    laugh: "Ha ha",
    wow: "Wow",
    think: "Hmm",
    clap: "Well played",
    heart: "Love it",
  },

  /** What a seat did outside the game's rules. */
  entries: {
    resign: (name: string): string => `${name} resigned.`,
    abandon: (): string => "The round was stopped.",
    hint: (name: string): string => `${name} took a hint.`,
    takeback: (name: string): string => `${name} took a move back.`,
    lend: (name: string): string => `The computer is standing in for ${name}.`,
    reclaim: (name: string): string => `${name} came back to the table.`,
    reissue: (): string => "A seat was opened for someone new.",
    join: (name: string): string => `${name} joined.`,
  },

  result: {
    won: "You win!",
    lost: "Game over!",
    draw: "It’s a draw",
    stopped: "Round stopped",
    winner: (name: string): string => `${name} wins!`,
    tie: (names: string): string => `${names} tie!`,
    scores: (scores: readonly number[]): string => `Final score: ${scores.join("–")}`,
    again: "Play again",
    change: "Change game or level",
    asked: "Asked",
    wantsMore: (names: string): string => `Ready for another round: ${names}`,
    review: "Review",
  },

  seats: {
    title: "Players",
    open: "Open seat",
    host: "host",
    here: "here",
    away: "away",
    guest: "same screen",
    lent: "computer standing in",
    resigned: "resigned",
    toMove: "to move",
    rename: (name: string): string => `Change name or picture: ${name}`,
    lend: "Let the computer play",
    reissue: "Open the seat",
    reissueTitle: (name: string): string => `Open ${name}’s seat?`,
    reissueDetail: "They lose the seat, and whoever joins next plays on from it.",
    reclaim: "Take my seat back",
    absent: "Play on without them",
    agree: "Allow hints and takebacks",
    agreeHelp: (waiting: string): string =>
      waiting ? `They are on once everyone allows them. Not yet: ${waiting}.` : "Everyone allows them.",
  },

  invite: {
    title: "Invite your friends",
    action: "Invite",
    watch: "Share this table",
    detail: "Send the link, or let them point a camera at the square.",
    watchDetail: "Every seat is taken. Whoever opens the link can watch.",
    code: (address: string): string => `Or read out this code, to type in at ${address}`,
    loopback:
      "Only this computer can open the link. To let in everyone on your home network, start Parlor again with",
    loopbackFlag: "parlor --lan",
    from: (host: string, game: string): string => `${host} invites you to ${game}`,
    playingAs: "You will play as",
    join: "Join",
    forKeeps: "This round is played for keeps: you could lose what you stake.",
    joinForKeeps: "Play for keeps",
    openSeats: (n: number): string => `Waiting for ${count(n, "more player")}`,
    starts: "Play starts when every seat is taken.",
  },

  menu: {
    history: "Past rounds",
    noHistory: "No round has finished yet.",
    older: "Older rounds",
    resign: "Resign",
    resignTitle: "Resign this round?",
    resignDetail: "It counts as a loss.",
    restartTitle: "Start again?",
    restartDetail: "This round is played for keeps, so restarting it is resigning.",
    leave: "Leave this table",
    leaveTitle: "Leave this table?",
    leaveDetail:
      "You give up your seat, and any round in play. When the last player leaves, the table and its past rounds are deleted.",
  },

  settings: {
    title: "Settings",
    profile: "Name and picture",
    edit: "Change",
    name: "Name",
    picture: "Picture",
    device: "On this device",
    sound: "Sound",
    speed: "Speed of play",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    theme: "Lights",
    themes: { auto: "Auto", light: "Day", dark: "Evening" },
    data: "Your data",
    dataHelp: "Your tables, past rounds and collections belong to this browser. There is no account.",
    transfer: "Use another device",
    transferDetail:
      "Open this link on your other device, and it becomes you too. It works once, for 15 minutes. Show it to nobody else.",
    export: "Download my data",
    delete: "Delete my data",
    deleteTitle: "Delete everything?",
    deleteDetail:
      "You leave every table, and your name, collections and best times are erased. This cannot be undone.",
  },

  claim: {
    title: "Is this you?",
    detail: "This browser becomes the player from your other device, with the same tables and collections.",
    replaces: (name: string): string => `It stops being ${name}, and loses the way to that player’s tables.`,
    accept: "Yes, that’s me",
  },

  door: {
    title: "This room is private",
    detail: "Ask whoever invited you for its password.",
    password: "Password",
    enter: "Come in",
  },

  credits: {
    title: "Credits",
    intro: "Parlor is free software under the MIT licence. These works of others are part of what you see.",
    licences: "Licence texts",
    uses: {
      fluent: "Animals, avatars and pictures",
      fredoka: "The typeface",
      preact: "Drawing the pages",
      uqr: "QR codes",
      xz: "Unpacking the games where there is no server",
    },
  },
};
