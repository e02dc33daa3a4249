"use strict";

// A slider always has a value, so one that the rater has not touched must not be sent.
for (const slider of document.querySelectorAll("input[data-untouched]")) {
  slider.setCustomValidity("Please move the slider.");
  for (const type of ["input", "click"]) {
    slider.addEventListener(type, () => {
      slider.setCustomValidity("");
      delete slider.dataset.untouched;
    });
  }
}

// The box for "none" and the other boxes of its criterion exclude each other.
for (const none of document.querySelectorAll("input[name$='-none']")) {
  const boxes = none.closest(".criterion").querySelectorAll("input[type=checkbox]");
  for (const box of boxes) {
    box.addEventListener("change", () => {
      for (const other of boxes) {
        if (box.checked && (box === none) !== (other === none)) other.checked = false;
      }
    });
  }
}

// Marking words. The hidden field lists the marks as WORD:KIND, both counted from 0.
function setUpMarker(marker) {
  const field = marker.querySelector("input[type=hidden]");
  const none = marker.querySelector("input[name$='-none']");
  const kinds = [...marker.querySelectorAll("input[data-kind]")];
  const words = [...marker.querySelectorAll(".words span")];
  const marks = new Map(field.value.split(" ").filter(Boolean).map((mark) => mark.split(":").map(Number)));
  let current = 0;

  function draw() {
    const runs = [];
    words.forEach((word, index) => {
      const kind = marks.get(index);
      word.tabIndex = index === current ? 0 : -1;
      word.className = kind === undefined ? "" : `kind-${kind % 5}`;
      word.setAttribute("aria-pressed", kind !== undefined);
      if (kind === undefined) return;
      if (marks.get(index - 1) !== kind) runs.push(`${kinds[kind].dataset.kind}:`);
      runs[runs.length - 1] += ` ${word.textContent}`;
    });
    field.value = [...marks].map((mark) => mark.join(":")).join(" ");
    const list = marker.querySelector(".marked");
    // A screen reader reads the list out whenever it is replaced.
    if (list.textContent !== runs.join("")) {
      list.replaceChildren(...runs.map((run) => Object.assign(document.createElement("li"), { textContent: run })));
    }
  }

  function moveTo(index) {
    current = Math.max(0, Math.min(words.length - 1, index));
    draw();
    words[current].focus();
  }

  function mark(from, to) {
    const kind = kinds.findIndex((one) => one.checked);
    if (from === to && marks.get(to) === kind) {
      marks.delete(to);
    } else {
      for (let index = Math.min(from, to); index <= Math.max(from, to); index++) marks.set(index, kind);
      none.checked = false;
    }
    moveTo(to);
  }

  words.forEach((word, index) => {
    word.addEventListener("click", (event) => mark(event.shiftKey ? current : index, index));
    word.addEventListener("keydown", (event) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10, Home: -Infinity, End: Infinity };
      const target = Math.max(0, Math.min(words.length - 1, index + steps[event.key]));
      if (event.key === " " || event.key === "Enter") mark(index, index);
      else if (!(event.key in steps)) return;
      else if (event.shiftKey && target !== index) mark(index, target);
      else moveTo(target);
      event.preventDefault();
    });
  });
  none.addEventListener("change", () => {
    if (none.checked) marks.clear();
    draw();
  });
  draw();
}

document.querySelectorAll(".marker").forEach(setUpMarker);
