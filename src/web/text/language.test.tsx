import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import { bestLanguage } from "#engine/language.ts";
import { InLanguage } from "./InLanguage.tsx";
import { LanguageChoice } from "./LanguageChoice.tsx";
import { chosenLanguage, missingLanguages } from "./language.ts";
import { defineText } from "./text.ts";

const words = (hello, bye) => async () => ({ hello: () => hello, bye: () => bye });
const french = vi.fn(() => Promise.reject(new Error("offline")));
const english = vi.fn(words("Hello", "Goodbye"));

const { useText } = defineText({
  "./en.json": english,
  "./es.json": words("Hola", "Adiós"),
  "./fr.json": french,
});

const Farewell = () => useText()("bye");

afterEach(() => missingLanguages.set([]));

function Greeting() {
  const t = useText();
  return <p>{`${t("hello")}. ${t.refusal({ code: "not-your-turn" })}`}</p>;
}

const show = () =>
  act(async () => {
    render(
      <InLanguage>
        <Greeting />
        <LanguageChoice />
      </InLanguage>,
    );
  });

test.each([
  [["es-MX", "en"], "es"],
  [["de", "FR-ca", "en"], "fr"],
  [["de"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});

test("a page in Spanish downloads no English", async () => {
  chosenLanguage.set("es");
  await show();
  await screen.findByText("Hola. Aún no es tu turno.");
  expect(english).not.toHaveBeenCalled();
});

test("choosing a language changes the game's words and the shared ones", async () => {
  await show();
  await act(() => userEvent.click(screen.getByRole("radio", { name: "Español" })));
  await screen.findByText("Hola. Aún no es tu turno.");
  expect(document.documentElement.lang).toBe("es");
});

test("words first needed later are there at once, with no loading screen", async () => {
  const page = (children) => <InLanguage>{children}</InLanguage>;
  chosenLanguage.set("es");
  const { rerender, container } = await act(async () => render(page(<Greeting />)));
  await screen.findByText(/^Hola/);
  rerender(page(<Farewell />));
  expect(container.textContent).toBe("Adiós");
});

test("if one catalogue cannot be downloaded, the whole page is in English, and says why", async () => {
  chosenLanguage.set("fr");
  await show();
  await screen.findByText("Hello. It is not your turn yet.");
  expect(document.documentElement.lang).toBe("en");
  screen.getByRole("group", { name: "Language", description: /could not be downloaded/ });
});

test("a language that is chosen and cannot be downloaded leaves the page as it was, and says why", async () => {
  chosenLanguage.set("es");
  await show();
  await act(async () => userEvent.click(await screen.findByRole("radio", { name: "Français" })));
  await screen.findByRole("group", { name: "Idioma", description: /No se pudo descargar/ });
  screen.getByText("Hola. Aún no es tu turno.");
  expect(document.documentElement.lang).toBe("es");
});

test("a language that failed is used once a second try downloads it", async () => {
  chosenLanguage.set("es");
  await show();
  const choose = (name) => act(() => userEvent.click(screen.getByRole("radio", { name })));
  await choose("Français");
  await screen.findByRole("group", { name: "Idioma", description: /No se pudo descargar/ });
  await choose("Español");
  french.mockImplementationOnce(words("Bonjour", "Au revoir"));
  await choose("Français");
  await screen.findByText(/^Bonjour/);
  screen.getByRole("group", { name: "Langue", description: "" });
});
