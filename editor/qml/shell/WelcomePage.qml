pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Item {
    id: root

    required property Editor editor
    required property Commands commands

    component Choice: ListRow {
        id: choice

        required property string heading
        required property string body

        Layout.fillWidth: true
        implicitHeight: 66
        radius: 6
        border.color: activeFocus ? Theme.accent : Theme.line
        activeFocusOnTab: true
        Keys.onReturnPressed: clicked()

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 13
            spacing: 2

            PlainLabel {
                text: choice.heading
                color: Theme.accent
                font.pixelSize: 15
                font.bold: true
            }
            PlainLabel {
                Layout.fillWidth: true
                text: choice.body
                color: Theme.faint
            }
        }
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: 600
        spacing: 8

        PlainLabel {
            text: "Cuelock editor"
            font.pixelSize: 30
            font.bold: true
        }
        Paragraph {
            Layout.bottomMargin: 12
            text: "Replay any stored match, settle a dispute from the evidence, run a tournament, or design a table."
            color: Theme.faint
        }
        Choice {
            heading: "Open a database or a replay"
            body: "A server's cuelock.db, also while it runs, or a replay file. Or drop one here."
            onClicked: root.commands.open.trigger()
        }
        Choice {
            heading: "Connect to a server"
            body: "Run tournaments, rule on disputes, or flag a shot in a match of your own."
            onClicked: root.commands.join.trigger()
        }
        Choice {
            heading: "Try a sample match"
            body: "Two bots play a rack of 8-ball, here and now."
            onClicked: root.editor.openSample()
        }
        Choice {
            heading: "Design a table"
            body: "Build one from a preset, measure it, fit it to a real table, and try it in the lab."
            onClicked: root.commands.design.trigger()
        }
        RecoveryCard { designer: root.editor.designer }
        Heading {
            visible: root.editor.preferences.recent.length > 0
            text: "Recent"
        }
        Repeater {
            model: root.editor.preferences.recent

            ListRow {
                id: recent

                required property int index
                required property string modelData

                visible: 28 * index < root.height - 560
                Layout.fillWidth: true
                Layout.topMargin: -6
                implicitHeight: 28
                radius: 4
                onClicked: root.editor.openLocation(modelData)

                PlainLabel {
                    anchors.fill: parent
                    anchors.leftMargin: 8
                    text: recent.modelData
                    elide: Text.ElideMiddle
                }
            }
        }
    }
}
