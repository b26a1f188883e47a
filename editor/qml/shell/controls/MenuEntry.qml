import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts

// A line of a menu, with its tick and its key.
MenuItem {
    id: root

    readonly property Command command: action as Command
    property string label: command ? command.name : text.replace("&", "")

    implicitHeight: 26
    contentItem: RowLayout {
        opacity: root.enabled ? 1 : 0.4

        PlainLabel {
            Layout.preferredWidth: 14
            text: root.command?.on ? "✓" : ""
        }
        PlainLabel {
            Layout.fillWidth: true
            text: root.label
            elide: Text.ElideMiddle
        }
        PlainLabel {
            text: root.command?.keys ?? ""
            color: Theme.faint
        }
    }
    background: Rectangle { color: root.highlighted ? Theme.selection : "transparent" }
}
