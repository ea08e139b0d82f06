const region = document.createElement("div");
region.className = "visually-hidden";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Has a screen reader say a sentence. The shell already announces events, turns and results. */
export function announce(sentence: string): void {
  const line = document.createElement("p");
  line.textContent = sentence;
  region.append(line);
  if (region.childElementCount > 20) region.firstElementChild?.remove();
}
