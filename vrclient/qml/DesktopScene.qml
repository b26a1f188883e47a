import QtQuick
import QtQuick3D
import Cuelock.Scene
import Cuelock.Client

Item {
    id: root

    required property DesktopClient client
    readonly property CameraRig rig: client.rig
    readonly property real zoom: Math.min(width / 2300, height / 1400)

    function layOut() { card.layOut(); }

    anchors.fill: parent
    focus: true
    onWidthChanged: rig.resize(width, height)
    onHeightChanged: rig.resize(width, height)
    Keys.onPressed: event => client.keyDown(event.key, event.text, event.modifiers)
    Keys.onReleased: event => {
        if (!event.isAutoRepeat) client.keyUp(event.key);
    }

    View3D {
        anchors.fill: parent
        camera: camera
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#14161a"
            antialiasingMode: SceneEnvironment.MSAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            id: camera
            position: root.rig.position
            rotation: root.rig.rotation
            fieldOfView: root.rig.fieldOfView
            clipNear: 0.04
            clipFar: 40
        }

        Room { objects: root.client.objects }
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        cursorShape: root.client.stroking ? Qt.SizeVerCursor : Qt.ArrowCursor
        onPressed: mouse => root.client.press(mouse.x, mouse.y, mouse.button)
        onPositionChanged: mouse => root.client.move(mouse.x, mouse.y, mouse.buttons, mouse.modifiers)
        onWheel: wheel => root.client.zoom(wheel.angleDelta.y / 120)
    }

    Scoreboard {
        x: 14
        y: 14
        scale: root.zoom
        transformOrigin: Item.TopLeft
        panels: root.client.panels
    }

    Shortcuts {
        anchors { left: parent.left; bottom: parent.bottom; margins: 14 }
        width: 1500
        scale: root.zoom
        transformOrigin: Item.BottomLeft
        visible: !root.client.panels.open && !root.client.stroking
        panels: root.client.panels
    }

    CueControls {
        anchors { right: parent.right; bottom: parent.bottom; margins: 14 }
        scale: root.zoom
        transformOrigin: Item.BottomRight
        visible: root.client.aiming && !root.client.panels.open
        client: root.client
    }

    PlainLabel {
        anchors { right: parent.right; top: parent.top; margins: 16 }
        visible: root.client.aiming && !root.client.panels.open
        font.pixelSize: Math.round(24 * root.zoom)
        style: Text.Outline
        styleColor: "#60000000"
        text: root.client.stroking ? "Draw the mouse back, and push it through" : "Drag to aim  ·  Shift: fine  ·  Hold S: stroke  ·  V: from above"
    }

    MenuCard {
        id: card
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: 130 * root.zoom
        y: 0.16 * root.height
        scale: 1.25 * root.zoom
        transformOrigin: Item.Top
        visible: root.client.panels.open
        panels: root.client.panels
    }
}
