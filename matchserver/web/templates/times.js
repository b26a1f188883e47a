// Every time on a page is in UTC. This puts it into the reader's own zone, and names the zone.
"use strict";
const localTime = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", year: "numeric",
  hour: "numeric", minute: "2-digit", timeZoneName: "short",
});
for (const element of document.querySelectorAll("time[datetime]")) {
  element.title = element.textContent;
  element.textContent = localTime.format(new Date(element.dateTime));
}
