pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// The score as it stands with the balls that are shown, before they move.
Rectangle {
    id: root

    required property MatchView match
    readonly property matchScore board: match.scoreboard

    component Side: RowLayout {
        id: side

        required property playerScore player

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        spacing: 7
        clip: true

        Rectangle { implicitWidth: 3; implicitHeight: 20; color: side.player.turn ? Theme.accent : "transparent" }
        PlainLabel { Layout.maximumWidth: 130; text: side.player.name; font.bold: side.player.turn }
        PlainLabel { visible: text !== ""; text: side.player.points; font.pixelSize: 17; font.bold: true }
        PlainLabel { visible: text !== ""; text: side.player.words; color: Theme.faint; font.pixelSize: 12 }
        Row {
            spacing: 2

            Repeater {
                model: side.player.ballColours

                Rectangle {
                    required property string modelData

                    width: 9
                    height: 9
                    radius: 5
                    color: modelData
                    border.color: Theme.line
                }
            }
        }
        Item { Layout.fillWidth: true }
    }

    objectName: "scoreboard"
    implicitHeight: 36
    color: Theme.panel

    Rectangle { width: root.width; height: 1; color: Theme.line }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8

        Side { player: root.board.first }
        ColumnLayout {
            spacing: 0

            PlainLabel { Layout.alignment: Qt.AlignHCenter; text: root.board.frames; font.pixelSize: 11 }
            PlainLabel {
                Layout.alignment: Qt.AlignHCenter
                Layout.maximumWidth: 0.4 * root.width
                visible: text !== ""
                text: root.board.status
                color: Theme.faint
                font.pixelSize: 11
            }
        }
        Side { player: root.board.second; layoutDirection: Qt.RightToLeft }
    }
}
