pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Client

// The buttons that are shown while the menu is closed.
Flow {
    id: root

    required property Panels panels

    spacing: 8

    // More than are ever needed, since making them costs more than the rest of a frame.
    Repeater {
        model: 12

        PanelButton {
            required property int index
            readonly property RowModel row: root.panels.shortcuts.at(index)

            visible: index < root.panels.shortcuts.count
            text: row.label
            strong: row.strong
            onHit: root.panels.shortcut(row.key)
        }
    }
}
