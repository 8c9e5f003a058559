import type { ReactNode } from "react";

/** A friendly face for an AI opponent. */
export function Robot({
  colour = "#7fe0c9",
  className,
}: {
  colour?: string;
  className?: string;
}): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 64 64"
      className={className}
      stroke="#2a1b3d"
      strokeWidth="3"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d="m35 2-9 11h6l-2 8 10-12h-7z" fill="#ffc93c" strokeWidth="2.4" />
      <rect x="2" y="33" width="60" height="14" rx="5" fill="#ff8a5c" />
      <rect x="8" y="20" width="48" height="40" rx="13" fill={colour} />
      <rect x="15" y="28" width="34" height="16" rx="8" fill="#2a1b3d" />
      <path d="M25 34v4m14-4v4" stroke="#ffffff" strokeWidth="4.5" />
      <path d="M26 50q6 5 12 0" fill="none" />
    </svg>
  );
}
