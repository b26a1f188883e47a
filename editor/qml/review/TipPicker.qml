import QtQuick

// The cue ball as the shooter sees it, with the tip. Offsets are in radii, to the right and up.
Rectangle {
    id: root

    required property point tip
    // Where the tip was, when it can be dragged.
    property point original: tip
    property bool editable: false

    signal moved(real side, real vertical)

    implicitWidth: 108
    implicitHeight: 108
    radius: width / 2
    border.color: "#9a978c"
    gradient: Gradient {
        GradientStop { position: 0; color: "#fffdf5" }
        GradientStop { position: 1; color: "#d5d1c2" }
    }

    Rectangle { anchors.centerIn: parent; width: root.width; height: 1; color: "#30000000" }
    Rectangle { anchors.centerIn: parent; width: 1; height: root.height; color: "#30000000" }
    Rectangle {
        anchors.centerIn: parent
        width: root.radius
        height: width
        radius: width / 2
        color: "transparent"
        border.color: "#40000000"
    }

    component Mark: Rectangle {
        required property point at
        required property real ball

        x: ball * (1 + at.x) - radius
        y: ball * (1 - at.y) - radius
        width: 14
        height: 14
        radius: 7
    }
    Mark { at: root.original; ball: root.radius; color: "transparent"; border.color: "#555555" }
    Mark { at: root.tip; ball: root.radius; color: "#2374b5" }

    MouseArea {
        function move(mouse: MouseEvent) { root.moved(mouse.x / root.radius - 1, 1 - mouse.y / root.radius); }

        anchors.fill: parent
        visible: root.editable
        cursorShape: Qt.CrossCursor
        preventStealing: true
        onPressed: mouse => move(mouse)
        onPositionChanged: mouse => move(mouse)
    }
}
