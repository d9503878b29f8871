// Built from packaging/web/replay/replay.ts by npm run build.
"use strict";
(() => {
  // common/elements.ts
  function element(selector, kind) {
    const found = document.querySelector(selector);
    if (found instanceof kind) return found;
    throw new Error(`The page has no ${selector}.`);
  }

  // replay/replay.ts
  var MILLISECONDS_A_MOVE = 450;
  var films = JSON.parse(element("#films", HTMLElement).textContent);
  var dialog = element("dialog", HTMLDialogElement);
  var slider = element("#slider", HTMLInputElement);
  var playButton = element("#play", HTMLButtonElement);
  var film;
  var frames = [];
  var timer;
  function unpack(packed) {
    const unpacked = [];
    let before = [];
    for (const frame of packed.split(";")) {
      const kept = before;
      before = frame.split(" ").flatMap((piece) => {
        const [start = 0, count] = piece.split("+").map(Number);
        return count === void 0 ? films.elements[start] ?? [] : kept.slice(start, start + count);
      });
      unpacked.push(before);
    }
    return unpacked;
  }
  function setPlaying(isPlaying) {
    window.clearInterval(timer);
    timer = isPlaying ? window.setInterval(goOn, MILLISECONDS_A_MOVE) : void 0;
    playButton.textContent = playButton.dataset[isPlaying ? "pause" : "play"] ?? "";
  }
  function show(wanted) {
    slider.valueAsNumber = wanted;
    const played = slider.valueAsNumber;
    const isOver = played === frames.length - 1;
    const move = film?.moves.split(" ")[played - 1] ?? "";
    element("#frame", SVGElement).innerHTML = frames[played]?.join("") ?? "";
    element("#move", HTMLElement).textContent = `${slider.value} / ${slider.max} ${move}`;
    element("#ending", HTMLElement).textContent = isOver ? film?.ending ?? "" : "";
    if (isOver) setPlaying(false);
  }
  function goOn() {
    show(slider.valueAsNumber + 1);
  }
  function stepBy(moves) {
    setPlaying(false);
    show(slider.valueAsNumber + moves);
  }
  function openGame(address) {
    film = films.games[Number(address.replace("#game-", "")) - 1];
    if (!film) return;
    frames = unpack(film.frames);
    slider.max = String(frames.length - 1);
    element("#players", HTMLElement).textContent = film.title;
    if (!dialog.open) dialog.showModal();
    setPlaying(true);
    show(0);
  }
  playButton.onclick = () => {
    if (slider.value === slider.max) show(0);
    setPlaying(timer === void 0);
  };
  element("#back", HTMLElement).onclick = () => {
    stepBy(-1);
  };
  element("#on", HTMLElement).onclick = () => {
    stepBy(1);
  };
  slider.oninput = () => {
    stepBy(0);
  };
  dialog.onkeydown = (event) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -frames.length, End: frames.length };
    const moves = steps[event.key];
    if (moves === void 0) return;
    event.preventDefault();
    stepBy(moves);
  };
  dialog.onclose = () => {
    setPlaying(false);
    history.replaceState(null, "", location.pathname);
  };
  window.onhashchange = () => {
    openGame(location.hash);
  };
  openGame(location.hash);
})();
