import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { Dialog } from "./Dialog.tsx";
import { Notice, NoticeSlot } from "./Notice.tsx";

function Screen({ slots, dialog, behindDialogs }) {
  return (
    <main>
      {slots.map((name) => (
        <NoticeSlot key={name} className={name} />
      ))}
      {dialog && <Dialog title="Menu" />}
      <Notice behindDialogs={behindDialogs}>
        <p>Hello</p>
      </Notice>
    </main>
  );
}

const place = () => screen.getByText("Hello").parentElement;

test("a notice is in the latest slot, goes back when that leaves, and stays put with none", () => {
  const { rerender } = render(<Screen slots={["first", "second"]} />);
  expect(place().className).toBe("second");
  rerender(<Screen slots={["first"]} />);
  expect(place().className).toBe("first");
  rerender(<Screen slots={[]} />);
  expect(place().tagName).toBe("MAIN");
});

test("a notice moves into a dialog for as long as that is open, unless it asks not to", () => {
  const { rerender } = render(<Screen slots={["slot"]} dialog />);
  expect(place().tagName).toBe("DIALOG");
  rerender(<Screen slots={["slot"]} dialog behindDialogs />);
  expect(place().className).toBe("slot");
  rerender(<Screen slots={["slot"]} />);
  expect(place().className).toBe("slot");
});
