import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { buttonArt } from "../theme/art.ts";
import { cssUrl, customProperties } from "./custom-properties.ts";
import styles from "./DonutButton.module.css";

const ICING = customProperties({ "--icing": cssUrl(buttonArt("donut", "normal")) });

/** The thing to do next. */
export function DonutButton({ className, ...rest }: ComponentProps<"button">): ReactNode {
  return <button type="button" className={clsx(styles.donut, className)} style={ICING} {...rest} />;
}
