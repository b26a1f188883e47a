pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property Commands commands
    required property Playhead playhead
    required property RowModel contacts
    readonly property real span: Math.max(0.001, playhead.ends - playhead.begins)
    readonly property bool roomy: width > 520

    implicitHeight: 44
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        anchors.rightMargin: 10
        spacing: 0

        FlatButton { command: root.commands.previousShot; glyph: "M2 3h2v10H2zM14 3v10L5 8z"; visible: !root.commands.designing }
        FlatButton { command: root.commands.previousContact; glyph: "M10 3l1.5 1.5L8 8l3.5 3.5L10 13L5 8z"; visible: root.roomy }
        FlatButton {
            command: root.commands.play
            glyph: root.playhead.playing ? "M3 2h4v12H3zM9 2h4v12H9z" : "M3 1v14L15 8z"
            lit: true
        }
        FlatButton { command: root.commands.nextContact; glyph: "M6 3L4.5 4.5L8 8l-3.5 3.5L6 13l5-5z"; visible: root.roomy }
        FlatButton { command: root.commands.nextShot; glyph: "M12 3h2v10h-2zM2 3v10l9-5z"; visible: !root.commands.designing }

        MouseArea {
            id: scrubber

            function scrub(mouse: MouseEvent) { root.playhead.seek(root.playhead.begins + root.span * mouse.x / width); }
            function placeOf(time: real): real { return width * (time - root.playhead.begins) / root.span; }

            objectName: "scrubber"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 14
            Layout.rightMargin: 12
            enabled: root.commands.atShot
            opacity: enabled ? 1 : 0.3
            onPressed: mouse => scrub(mouse)
            onPositionChanged: mouse => scrub(mouse)
            onWheel: wheel => root.playhead.seek(root.playhead.time - root.playhead.rate() * wheel.angleDelta.y / 2400)

            Rectangle { y: 20; width: scrubber.width; height: 4; radius: 2; color: Theme.line }
            Rectangle { y: 20; width: knob.x + 6; height: 4; radius: 2; color: Theme.accent }
            Repeater {
                model: root.contacts.count <= 200 ? root.contacts : null

                Rectangle {
                    required property contactRow entry

                    x: scrubber.placeOf(entry.time)
                    y: entry.cueBall ? 9 : 27
                    width: 1
                    height: 8
                    color: entry.cueBall ? Theme.text : Theme.faint
                }
            }
            Rectangle {
                id: knob
                x: scrubber.placeOf(root.playhead.time) - 6
                y: 16
                width: 12
                height: 12
                radius: 6
                color: Theme.accent
            }
        }

        PlainLabel {
            Layout.preferredWidth: 68
            Layout.rightMargin: 10
            horizontalAlignment: Text.AlignRight
            text: Math.max(0, root.playhead.time).toFixed(4) + " s"
            font.pixelSize: 12
        }
        ComboBox {
            objectName: "speed"
            Layout.preferredWidth: 76
            model: root.playhead.speeds
            currentIndex: root.playhead.speed
            onActivated: index => root.playhead.speed = index
            Accessible.name: "Speed"
        }
    }
}
