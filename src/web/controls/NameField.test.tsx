import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { expect, test, vi } from "vitest";
import { NameField } from "./NameField.tsx";

function Form(props) {
  const [name, setName] = useState("");
  return (
    <>
      <NameField value={name} onChange={setName} {...props} />
      <output>{JSON.stringify(name)}</output>
      <button type="button" onClick={() => setName("Ben")}>
        Rename
      </button>
    </>
  );
}

const findField = (more = {}) => screen.findByRole("textbox", { name: "Your name", ...more });
const given = () => JSON.parse(screen.getByRole("status").textContent);

test("spaces stay while they are typed, and the name that is given is tidied", async () => {
  render(<Form />);
  const field = await findField();
  await userEvent.type(field, " Zoë  B ");
  expect([field.value, given()]).toEqual([" Zoë  B ", "Zoë B"]);
  await userEvent.tab();
  expect(field.value).toBe("Zoë B");
});

test("a name that cannot be seen is no name", async () => {
  render(<Form />);
  await userEvent.type(await findField(), "\u200b \u3164");
  expect(given()).toBe("");
});

test("the field follows a name that is changed elsewhere", async () => {
  render(<Form />);
  const field = await findField();
  await userEvent.type(field, "Ann");
  await userEvent.click(screen.getByRole("button"));
  expect(field.value).toBe("Ben");
});

test("a change is done once, by Enter or by leaving, and a mere visit is no change", async () => {
  const onDone = vi.fn();
  render(<Form onDone={onDone} />);
  await userEvent.click(await findField());
  await userEvent.tab();
  expect(onDone).not.toHaveBeenCalled();
  await userEvent.type(await findField(), "Ann{Enter}{Tab}");
  expect(onDone).toHaveBeenCalledTimes(1);
});

test("a hidden label still names the field, and the hint describes it", async () => {
  render(<Form labelAt="hidden" hint="Others will see it." />);
  const field = await findField({ description: "Others will see it." });
  expect(field.placeholder).toBe("Your name");
});
