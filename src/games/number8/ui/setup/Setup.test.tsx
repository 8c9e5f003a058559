import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { Setup } from "./Setup.tsx";

test("pressing Deal again while the first deal is being saved deals once", async () => {
  const onDeal = vi.fn();
  render(<Setup mode="single" replacesGame={false} onDeal={onDeal} />);
  screen.getByRole("button", { name: "Deal!" }).focus();
  await userEvent.keyboard("{Enter}{Enter}");
  expect(onDeal).toHaveBeenCalledOnce();
});
