import QtQuick

// The box of a CheckBox or the ring of a RadioButton. The style's own can hardly be seen in the dark theme.
Rectangle {
    id: root

    required property bool on

    y: (parent.height - height) / 2
    implicitWidth: 15
    implicitHeight: 15
    radius: 3
    color: Theme.field
    border.color: parent.activeFocus ? Theme.accent : Theme.faint

    Rectangle {
        anchors.fill: parent
        anchors.margins: 3
        visible: root.on
        radius: root.radius - 2
        color: Theme.accent
    }
}
