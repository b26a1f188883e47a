pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// The latest announcement, the matches under way and the plan.
Rectangle {
    id: root

    required property TournamentView shown
    required property TournamentDialogs dialogs

    implicitWidth: 240
    color: Theme.panel

    ScrollColumn {
        objectName: "sidebar"
        anchors.fill: parent

        Card { visible: body !== ""; heading: "Announced"; body: root.shown.outline.announcement; tone: Tone.Accent }
        Heading { Layout.topMargin: 0; visible: root.shown.underWay.count > 0; text: "On the tables" }
        RowColumn {
            id: tables
            spacing: 8
            model: root.shown.underWay

            FixtureCard {
                required property fixtureSummary entry

                width: tables.width
                fixture: entry
                detailed: true
                dialogs: root.dialogs
            }
        }
        Paragraph {
            readonly property int others: root.shown.outline.underWay - root.shown.underWay.count

            text: others > 0 ? `And ${others} more, on the Fixtures page.` : ""
            color: Theme.faint
            font.pixelSize: 11
        }
        Heading { Layout.topMargin: 0; text: "The plan" }
        RowColumn {
            id: facts
            spacing: 8
            model: root.shown.facts

            CopyableValue {
                required property labelledValue entry

                width: facts.width
                label: entry.label
                value: entry.value
            }
        }
    }
}
