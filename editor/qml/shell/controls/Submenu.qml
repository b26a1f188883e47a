import QtQuick
import QtQuick.Controls.Fusion

Menu {
    width: 310
    delegate: MenuEntry {}
    background: Rectangle {
        color: Theme.panel
        border.color: Theme.line
    }
}
