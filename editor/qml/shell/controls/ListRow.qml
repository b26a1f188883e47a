import QtQuick

// A row of a list that can be chosen.
Rectangle {
    id: root

    property bool chosen: false

    signal clicked

    color: chosen ? Theme.selection : mouse.containsMouse ? Theme.hover : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.onPressAction: clicked()

    MouseArea {
        id: mouse
        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.clicked()
    }
}
