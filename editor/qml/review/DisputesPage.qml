pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

ScrollColumn {
    id: root

    required property Editor editor
    required property Commands commands
    readonly property DisputeController disputes: editor.disputes

    component CommandButton: PushButton {
        required property Command command

        Layout.fillWidth: true
        visible: command.enabled
        text: command.name
        onClicked: command.trigger()
    }

    Paragraph {
        text: root.disputes.connected ? (root.disputes.seated ? "You played in this match, so you can flag it but not rule on it." : "")
                                  : "Flags and rulings go through the match's server, which signs them into the record."
        color: Theme.faint
    }
    PushButton {
        id: serversCopy
        Layout.fillWidth: true
        visible: root.editor.guest !== "" && root.editor.sourceKind === Editor.Server
        text: "Open the server's copy"
        onClicked: root.editor.openServersCopy()
    }
    CommandButton { command: root.commands.join; visible: !root.disputes.connected && !serversCopy.visible }
    RowLayout {
        visible: root.disputes.connected

        CommandButton { command: root.commands.rule }
        CommandButton { command: root.commands.pause }
        CommandButton { command: root.commands.flag }
    }
    CommandButton { command: root.commands.reverse }
    CommandButton { command: root.commands.exportReport }

    Heading { text: "Flags, rulings and desyncs" }
    Paragraph {
        visible: root.editor.match.notes.count === 0
        text: "There are none in this match."
        color: Theme.faint
    }
    Repeater {
        model: root.editor.match.notes

        NoteCard {
            id: note

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor
                onClicked: root.editor.match.current = note.entry.action
            }
        }
    }
}
