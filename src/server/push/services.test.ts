// These only ask for the decision. No request is made.

import { expect, test } from "vitest";
import { findKnownService } from "./services.ts";

test.each([
  ["https://fcm.googleapis.com/fcm/send/abc:APA91b-_", "google"],
  ["https://fcm.googleapis.com/wp/abc", "google"],
  ["https://jmt17.google.com/fcm/send/abc", "google"],
  ["https://updates.push.services.mozilla.com/wpush/v2/abc", "mozilla"],
  ["https://web.push.apple.com/abc", "apple"],
  ["https://wns2-par02p.notify.windows.com/w/?token=a%2bb", "microsoft"],
])("%s is allowed", (endpoint, service) => {
  expect(findKnownService(endpoint)).toBe(service);
});

test.each([
  "",
  "http://fcm.googleapis.com/wp/abc",
  "https://fcm.googleapis.com:8443/wp/abc",
  "https://ann:password@fcm.googleapis.com/wp/abc",
  "https://fcm.googleapis.com@elsewhere.example/wp/abc",
  "https://fcm.googleapis.com\\@elsewhere.example/wp/abc",
  "https://fcm.googleapis.com.elsewhere.example/wp/abc",
  "https://elsewhere.example/fcm.googleapis.com/",
  "https://elsewhere.example#.push.apple.com/abc",
  "https://elsewhere.example?.push.apple.com/abc",
  "https://notfcm.googleapis.com/wp/abc",
  "https://a.fcm.googleapis.com/wp/abc",
  "https://storage.googleapis.com/abc",
  "https://notpush.apple.com/abc",
  "https://.push.apple.com/abc",
  "https://web.push.\u0430pple.com/abc",
  "https://web.push.apple.com/abc\nHost: elsewhere.example",
  "https://127.0.0.1/abc",
  "https://localhost/abc",
])("%j is not", (endpoint) => {
  expect(findKnownService(endpoint)).toBeUndefined();
});
