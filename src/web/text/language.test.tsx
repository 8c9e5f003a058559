import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import { addCatalogue } from "./catalogue.ts";
import { InLanguage } from "./InLanguage.tsx";
import { LanguageChoice } from "./LanguageChoice.tsx";
import { bestLanguage, chosenLanguage } from "./language.ts";

const useText = addCatalogue("greeting", {
  en: { hello: "Hello" },
  es: async () => ({ default: { hello: "Hola" } }),
  fr: () => Promise.reject(new Error("offline")),
});

const useLaterText = addCatalogue("farewell", {
  en: { bye: "Goodbye" },
  es: async () => ({ default: { bye: "Adiós" } }),
  fr: async () => ({ default: { bye: "Au revoir" } }),
});

const Farewell = () => useLaterText()("bye");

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

test("choosing a language changes the game's words and the frame's", async () => {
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
