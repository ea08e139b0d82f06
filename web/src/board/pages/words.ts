// What every page may say.
export const words = {
  tab: (title: string | null, calling: boolean): string =>
    [calling && "● Your turn", title, "Parlor"].filter(Boolean).join(" · "),
  home: "Home",
  back: "Back",
  retry: "Try again",
  loading: "Loading",
  toGames: "Pick a game",
  missing: "Nothing here",
  refused: "That did not work",
  broken: "Parlor is out of reach",
  brokenDetail: "Check your connection. Your games are safe.",
};
