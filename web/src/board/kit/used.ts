let used = false;

// Firefox has navigator.userActivation only from version 120.
for (const type of ["pointerup", "click", "keydown"]) {
  addEventListener(
    type,
    () => {
      used = true;
    },
    { capture: true, once: true },
  );
}

/** Whether anyone has tapped or typed on this page. Until then it neither sounds nor moves the focus. */
export function pageUsed(): boolean {
  return used;
}
