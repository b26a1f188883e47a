import QtQuick
import Cuelock.Editor

// A flag, a ruling, a desync or an outage.
Card {
    required property noteRow entry

    heading: entry.heading
    body: entry.body
    footer: entry.time
    tone: entry.tone
}
