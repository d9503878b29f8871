// By keyboard, by touch, on a narrow screen, and for a screen reader.

import * as fs from "node:fs";
import { after, test } from "node:test";

import { assertFits, audit } from "./audit";
import { Desk, photograph, sees } from "./desk";

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const desk = await new Desk().start();
after(() => desk.close());
desk.run(["site", "--out", "site"]);

const SETTINGS = {
  wide: ["en", { colorScheme: "light" }],
  narrow: ["pt-BR", { ...PHONE, colorScheme: "dark" }],
  // A laptop's window at 200%.
  zoomed: ["en", { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2, colorScheme: "dark" }],
} as const;

for (const [name, [language, options]] of Object.entries(SETTINGS)) {
  void test(`${name} pages fit, and axe finds nothing serious`, async () => {
    const page = await desk.visitor({ ...options, serviceWorkers: "block" });
    for (const text of ["index", "primer", "api/jungle"]) {
      await page.goto(`site/${language}/${text}.html`);
      await audit(page);
      await photograph(page, `${name}-${text.replace("/", "-")}`);
    }
    for (const lesson of ["basics-1", "ludo-1", "testing-1", "stack-1", "freecell-1", "nations-1"]) {
      await page.goto(`site/${language}/lessons/${lesson}.html`);
      await sees(page, "#verdict", /\d/);
      await page.locator("#rules button").first().click();
      await page.locator("[data-key=MoreHints]").click();
      await page.locator("#as-text summary").click();
      await page.locator("[data-key=Stepper]").click({ force: true });
      await page.locator(".hints").waitFor();
      await audit(page);
      await photograph(page, `${name}-${lesson}`, true);
    }
  });
}

void test("no page of the book is wider than a phone", async () => {
  desk.run(["book", "--out", "book"]);
  const page = await desk.visitor({ viewport: PHONE.viewport });
  for (const file of fs.readdirSync(desk.path("book"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".html")) continue;
    await page.goto(`book/${file}`);
    await assertFits(page);
  }
});

void test("a move can be made by keys alone, and by touch", async () => {
  const page = await desk.visitor(PHONE);
  await page.goto("site/en/lessons/jungle-1.html");
  await sees(page, "#verdict", "Score");
  await page.keyboard.press("t");
  await page.locator(".cm-focused").waitFor();
  while (!(await page.locator("#board:focus").count())) await page.keyboard.press("Tab");
  // The first arrow puts the cursor on the board, and the others take it to a1 and on to a2.
  const keys = [
    ...Array<string>(10).fill("ArrowLeft"),
    ...Array<string>(10).fill("ArrowDown"),
    "Enter",
    "ArrowUp",
    "Enter",
  ];
  for (const key of keys) await page.keyboard.press(key);
  await page.locator("#board-text", { hasText: "a2: white tiger" }).waitFor({ state: "attached" });

  const place = await page.locator("#board").boundingBox();
  for (const y of [0.9, 0.8])
    await page.touchscreen.tap(
      (place?.x ?? 0) + 0.86 * (place?.width ?? 0),
      (place?.y ?? 0) + y * (place?.height ?? 0),
    );
  await page.locator("#board-text", { hasText: "g2: white lion" }).waitFor({ state: "attached" });
});
