// Says why a page cannot play. It comes first in the file, so that a cut-off file still has it,
// and is written so that an old browser can run it.
"use strict";

(function () {
  const reasons = /** @type {HTMLElement} */ (document.currentScript).dataset;
  addEventListener("DOMContentLoaded", function () {
    const isWhole = document.getElementById("end") !== null;
    if (isWhole && "DecompressionStream" in window) return;
    const status = document.getElementById("status") || document.body.appendChild(document.createElement("p"));
    status.id = "status";
    status.textContent = String(isWhole ? reasons.oldBrowser : reasons.cutOff);
  });
})();
