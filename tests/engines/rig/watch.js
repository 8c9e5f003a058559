// The proxy puts this first in every page.
{
  const report = (fault) => navigator.sendBeacon("/fault", fault);
  addEventListener("error", ({ message, error }) => {
    // Nothing has thrown: the browser is saying that a size will be reported a frame later.
    if (!message.startsWith("ResizeObserver loop")) report(`${message} ${error?.stack ?? ""}`);
  });
  addEventListener("unhandledrejection", ({ reason }) =>
    report(`${reason} ${reason?.stack ?? ""}`),
  );
}
