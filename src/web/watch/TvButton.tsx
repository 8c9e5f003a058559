import { type ComponentType, createContext, type ReactNode, use } from "react";

export interface TvButtonProps {
  /** An `indicator` is the icon, drawn only while the table is being watched. */
  readonly look: "labelled" | "icon" | "indicator";
  readonly className?: string;
}

/** A seat on a server supplies the button, so that a screen which is also used offline need not load it. */
export const SeatsTvButton = createContext<ComponentType<TvButtonProps> | undefined>(undefined);

/** Opens the dialog, and shows how many are watching. Away from a seat on a server it is not drawn. */
export function ShowOnTvButton(props: TvButtonProps): ReactNode {
  const Button = use(SeatsTvButton);
  return Button && <Button {...props} />;
}
