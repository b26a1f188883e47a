import QtQuick
import Cuelock.Client

// The power bar, the tip and the elevation: in a column or, where the window is low, with the bar beside the others.
Card {
    id: root

    required property DesktopClient client
    required property real maximumHeight
    readonly property real size: Math.round(Math.max(80 * Theme.zoom, 4.6 * Theme.small))
    readonly property real labelHeight: Math.round(1.8 * Theme.small)
    readonly property real dialsHeight: 2 * (size + labelHeight) + Theme.margin
    readonly property bool low: maximumHeight < dialsHeight + 250 * Theme.zoom

    component Legend: PlainLabel {
        required property Item of

        anchors { top: of.bottom; horizontalCenter: of.horizontalCenter; topMargin: 0.35 * Theme.small }
        font.pixelSize: Theme.small
        color: Theme.faint
    }

    objectName: "cue controls"
    width: low ? 2 * size + 3 * Theme.margin : size + 2 * Theme.margin
    height: Math.min(maximumHeight, dialsHeight + (low ? 60 : 360) * Theme.zoom)

    // A click that misses a control does not reach the table.
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons }

    PowerBar {
        id: power
        x: root.width - width - Theme.margin
        y: Theme.margin
        width: root.size
        height: (root.low ? root.height - Theme.gap : spin.y - Theme.margin) - root.labelHeight - y
        client: root.client
    }

    SpinControl { id: spin; x: Theme.margin; y: root.height - root.dialsHeight - Theme.gap; size: root.size; client: root.client }
    ElevationControl { id: dial; x: Theme.margin; y: root.height - height - root.labelHeight - Theme.gap; width: root.size; client: root.client }

    Legend { of: power; color: root.client.armed ? Theme.text : Theme.faint; text: root.client.powerWords }
    Legend { of: spin; text: "Spin" }
    Legend { of: dial; text: `Raised ${root.client.elevation.toFixed(0)}°` }
}
