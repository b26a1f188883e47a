pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// Whose case it is, and what their shots show.
ScrollColumn {
    id: root

    required property FairPlayController fairPlay
    readonly property CaseView shown: fairPlay.shown
    readonly property string account: shown.subject.account
    readonly property int plotsAcross: width >= 640 ? 2 : 1

    signal dismissalWanted

    objectName: "evidence"
    onAccountChanged: contentY = 0

    RowLayout {
        spacing: 10

        PlainLabel {
            Layout.fillWidth: true
            text: root.shown.subject.name
            font.pixelSize: 19
            font.bold: true
        }
        Badge { text: root.shown.subject.badge; tone: root.shown.subject.tone }
        PushButton {
            visible: root.shown.queued
            enabled: !root.fairPlay.outdated
            text: root.fairPlay.connected ? "Dismiss…" : "Connect to dismiss…"
            onClicked: root.dismissalWanted()
        }
    }
    Paragraph { text: root.shown.summary }
    RowLayout {
        visible: root.fairPlay.outdated

        PlainLabel {
            Layout.fillWidth: true
            text: "A report or more shots have arrived."
            color: Theme.caution
        }
        PushButton { text: "Show them"; onClicked: root.fairPlay.choose(root.account) }
    }

    Heading { text: "Evidence" }
    Paragraph { text: root.shown.scope; color: Theme.faint }
    RowColumn {
        id: observations
        model: root.shown.observations

        Card {
            required property evidenceRow entry

            width: observations.width
            heading: entry.heading
            body: entry.body
            tone: entry.tone
        }
    }
    Grid {
        width: parent.width
        Layout.preferredWidth: parent.width
        Layout.topMargin: 8
        columns: root.plotsAcross
        spacing: 16

        Repeater {
            model: root.shown.plotCount

            PlotPane {
                required property int index

                width: (root.width - 10) / root.plotsAcross - 16
                height: 250
                dotSize: 4
                plot: root.shown.plotAt(index)
            }
        }
    }
}
