import QtQuick
import QtQuick3D
import Cuelock.Editor
import Cuelock.Scene

// A viewer's table in 3D. The mouse moves the camera.
Item {
    id: root

    required property TableViewer viewer
    required property Commands commands
    // Whether balls can be dragged, and Shift aims.
    property bool grabbing: false
    property bool tools: true
    property alias hint: hint.text
    property alias hintColour: hint.color
    readonly property CameraRig rig: viewer.rig

    signal ballPressed(int ball)
    signal ballDragged(int ball, real x, real y)
    signal ballDropped(int ball)
    signal aimed(real x, real y)

    function grab(take: var) { view.grabToImage(take); }

    objectName: "table"
    onWidthChanged: rig.resize(width, height)
    onHeightChanged: rig.resize(width, height)

    View3D {
        id: view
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
            clipFar: 60
        }

        TableScene {
            id: scene
            stage: root.viewer.stage
        }

        Model {
            visible: root.grabbing
            geometry: root.viewer.arrow
            instancing: root.viewer.arrows
            materials: [scene.surface]
        }
    }

    MouseArea {
        property point last
        property point first
        property int held: -1
        property bool dragged: false

        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: root.grabbing
        cursorShape: held >= 0 ? Qt.OpenHandCursor : Qt.ArrowCursor
        onPressed: mouse => {
            root.forceActiveFocus();
            first = last = Qt.point(mouse.x, mouse.y);
            dragged = false;
            held = root.grabbing ? root.viewer.ballAt(mouse.x, mouse.y) : -1;
            root.ballPressed(held);
            if (root.grabbing && mouse.modifiers & Qt.ShiftModifier) root.aimed(mouse.x, mouse.y);
        }
        onPositionChanged: mouse => {
            if (!pressed) held = root.viewer.ballAt(mouse.x, mouse.y);
            else if (!(mouse.buttons & Qt.LeftButton)) root.rig.pan(mouse.x - last.x, mouse.y - last.y);
            else if (root.grabbing && mouse.modifiers & Qt.ShiftModifier) root.aimed(mouse.x, mouse.y);
            else if (held < 0) root.rig.orbit(mouse.x - last.x, mouse.y - last.y);
            // A click on a ball does not move it.
            else if ((dragged = dragged || Math.hypot(mouse.x - first.x, mouse.y - first.y) > 3))
                root.ballDragged(held, mouse.x, mouse.y);
            last = Qt.point(mouse.x, mouse.y);
        }
        onReleased: {
            if (dragged) root.ballDropped(held);
            held = -1;
        }
        onDoubleClicked: mouse => root.viewer.follow(root.viewer.ballAt(mouse.x, mouse.y))
        onWheel: wheel => root.rig.zoom(wheel.angleDelta.y / 120, wheel.x, wheel.y)
    }

    FloatingToolBar {
        visible: root.tools
        scale: Math.min(1, (root.width - 16) / width)

        FlatButton { command: root.commands.orbit }
        FlatButton { command: root.commands.overhead }
        FlatButton { command: root.commands.behindCue; text: "Cue" }
        FlatButton { command: root.commands.follow; text: "Follow" }
        Rectangle { implicitWidth: 1; implicitHeight: 18; color: Theme.line }
        FlatButton { command: root.commands.paths }
        FlatButton { command: root.commands.ghosts; text: "Ghosts" }
    }

    Rectangle {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: hint.implicitHeight + 10
        visible: hint.text !== ""
        color: Qt.alpha(Theme.panel, 0.92)

        PlainLabel {
            id: hint
            x: 10
            y: 5
            width: root.width - 20
            wrapMode: Text.Wrap
            maximumLineCount: 4
            font.pixelSize: 12
            color: Theme.accent
        }
    }
}
