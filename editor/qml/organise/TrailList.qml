pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Editor

// The audit trail, newest first.
PagedList {
    id: root

    required property TournamentController tournaments

    objectName: "trail"
    model: tournaments.shown.trail
    spacing: 1
    more: tournaments.shown.outline.olderSteps ? "Show older steps" : ""
    onMoreWanted: tournaments.showOlderSteps()

    delegate: Rectangle {
        id: row

        required property trailRow entry

        width: root.width
        height: words.y + words.implicitHeight + 6
        color: Theme.panel

        Rectangle { width: 3; height: row.height; visible: row.entry.tone !== Tone.Neutral; color: Theme.tone(row.entry.tone) }
        PlainLabel { x: 12; y: 6; width: row.width - 26; text: row.entry.heading; color: Theme.faint; font.pixelSize: 11 }
        Paragraph { id: words; x: 12; y: 23; width: row.width - 26; text: row.entry.words; color: row.entry.undone ? Theme.faint : Theme.text }
    }
}
