// Makes the browser's Back close a dialog, where it would otherwise leave the game.
//
// Opening a dialog adds a step to the history. If it is closed in another way, the step is left
// there, since taking it back is not instant and could undo what the player does next. The next
// dialog uses it again, and Back passes over it.

/** The address of the step that we are on, if that is a dialog's. */
let dialogStep = addressOfDialogStep();

function addressOfDialogStep() {
  return history.state === "dialog" ? location.href : null;
}

export function addDialogStep() {
  if (history.state !== "dialog") history.pushState("dialog", "");
  dialogStep = location.href;
}

/** @param {() => boolean} closeDialog gives whether one was open */
export function onBack(closeDialog) {
  addEventListener("popstate", () => {
    const isSamePlace = dialogStep === location.href;
    dialogStep = addressOfDialogStep();
    const wasOpen = closeDialog();
    if (isSamePlace && !wasOpen) history.back();
  });
}
