import QtQuick
import QtQuick.Controls.Fusion

// Shows `on`, and leaves it to its owner to change that when it is clicked.
AbstractButton {
    id: root

    required property bool on

    padding: 2
    Accessible.role: Accessible.CheckBox
    Accessible.checked: on
    indicator: CheckIndicator { on: root.on }
    contentItem: PlainLabel { leftPadding: 22; text: root.text }
}
