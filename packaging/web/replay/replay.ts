// Plays a tournament's games back. `src/grade/tournament/film.rs` draws them, and describes their form.

import { element } from "../common/elements";

interface Film {
  title: string;
  ending: string;
  moves: string;
  frames: string;
}

const MILLISECONDS_A_MOVE = 450;

const films = JSON.parse(element("#films", HTMLElement).textContent) as { elements: string[]; games: Film[] };
const dialog = element("dialog", HTMLDialogElement);
const slider = element("#slider", HTMLInputElement);
const playButton = element("#play", HTMLButtonElement);

let film: Film | undefined;
let frames: string[][] = [];
let timer: number | undefined;

function unpack(packed: string): string[][] {
  const unpacked: string[][] = [];
  let before: string[] = [];
  for (const frame of packed.split(";")) {
    const kept = before;
    before = frame.split(" ").flatMap((piece) => {
      const [start = 0, count] = piece.split("+").map(Number);
      return count === undefined ? (films.elements[start] ?? []) : kept.slice(start, start + count);
    });
    unpacked.push(before);
  }
  return unpacked;
}

function setPlaying(isPlaying: boolean): void {
  window.clearInterval(timer);
  timer = isPlaying ? window.setInterval(goOn, MILLISECONDS_A_MOVE) : undefined;
  playButton.textContent = playButton.dataset[isPlaying ? "pause" : "play"] ?? "";
}

function show(wanted: number): void {
  slider.valueAsNumber = wanted;
  const played = slider.valueAsNumber;
  const isOver = played === frames.length - 1;
  const move = film?.moves.split(" ")[played - 1] ?? "";
  element("#frame", SVGElement).innerHTML = frames[played]?.join("") ?? "";
  element("#move", HTMLElement).textContent = `${slider.value} / ${slider.max} ${move}`;
  element("#ending", HTMLElement).textContent = isOver ? (film?.ending ?? "") : "";
  if (isOver) setPlaying(false);
}

function goOn(): void {
  show(slider.valueAsNumber + 1);
}

function stepBy(moves: number): void {
  setPlaying(false);
  show(slider.valueAsNumber + moves);
}

function openGame(address: string): void {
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
  setPlaying(timer === undefined);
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
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -frames.length, End: frames.length };
  const moves = steps[event.key];
  if (moves === undefined) return;
  event.preventDefault();
  stepBy(moves);
};
dialog.onclose = () => {
  setPlaying(false);
  // So that a click on the same result opens it again.
  history.replaceState(null, "", location.pathname);
};
window.onhashchange = () => {
  openGame(location.hash);
};
openGame(location.hash);
