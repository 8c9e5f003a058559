export const en = {
  link: "Link",
  qr: "QR code of the link",
  copy: "Copy link",
  share: "Share",
  copied: "Copied!",
  notCopied: "This browser would not copy it. Select the link and copy it yourself.",
  textNotCopied: "This browser would not copy it. Select the text and copy it yourself.",
  onlyHere:
    "This link opens only on this computer. To let others in, start Rumpus with --host and use the address that it prints.",
};
