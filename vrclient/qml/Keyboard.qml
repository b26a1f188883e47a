pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Client

Column {
    id: root

    required property Panels panels
    readonly property PageModel page: panels.page
    property bool shifted: false
    readonly property string letters: shifted ? "!?'\"()[]/_QWERTYUIOPASDFGHJKL;ZXCVBNM@&+" : "1234567890qwertyuiopasdfghjkl:zxcvbnm,.-"
    readonly property real keyWidth: (width - 9 * spacing) / 10

    signal typed(string letter)

    spacing: 6
    onTyped: letter => {
        panels.type(letter);
        shifted = false;
    }

    Rectangle {
        width: parent.width
        height: 72
        radius: 12
        color: "#0b0e12"
        border.color: Theme.gold
        border.width: 2

        Rectangle {
            anchors { fill: line; topMargin: 16; bottomMargin: 16 }
            visible: root.page.selected
            color: Theme.hover
        }

        PlainLabel {
            id: line
            x: 18
            width: Math.min(implicitWidth, root.width - 44)
            height: 72
            elide: Text.ElideLeft
            text: root.page.typed
        }

        Rectangle { x: line.x + line.width + 2; y: 18; width: 3; height: 36; color: Theme.gold }
    }

    Grid {
        columns: 10
        spacing: root.spacing
        topPadding: 8

        Repeater {
            model: 40

            PanelButton {
                required property int index

                objectName: `key ${text}`
                width: root.keyWidth
                text: root.letters[index]
                onHit: root.typed(text)
            }
        }
    }

    Row {
        spacing: root.spacing

        PanelButton { width: 2 * root.keyWidth + 6; text: "Shift"; strong: root.shifted; onHit: root.shifted = !root.shifted }
        PanelButton { width: 4 * root.keyWidth + 18; text: "Space"; onHit: root.typed(" ") }
        PanelButton { width: 2 * root.keyWidth + 6; text: "Erase"; repeats: true; onHit: root.panels.erase() }
        PanelButton { width: 2 * root.keyWidth + 6; text: "Done"; strong: true; onHit: root.panels.enter() }
    }
}
