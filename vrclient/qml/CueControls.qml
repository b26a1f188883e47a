import QtQuick
import Cuelock.Client

// The tip, the elevation and the power bar.
Row {
    id: root

    required property DesktopClient client

    spacing: 12

    Card {
        anchors.bottom: parent.bottom
        width: 430
        height: 250

        Rectangle {
            id: ball
            objectName: "tip"
            x: 22
            y: 20
            width: 176
            height: 176
            radius: 88
            color: "#ece8dc"

            Rectangle { anchors.centerIn: parent; width: 88; height: 88; radius: 44; color: "transparent"; border.color: "#b4ae9e"; border.width: 2 }
            Rectangle { anchors.centerIn: parent; width: 2; height: 176; color: "#cbc6b7" }
            Rectangle { anchors.centerIn: parent; width: 176; height: 2; color: "#cbc6b7" }
            Rectangle { x: 88 * (1 + root.client.tip.x) - 14; y: 88 * (1 - root.client.tip.y) - 14; width: 28; height: 28; radius: 14; color: "#3576b5" }

            MouseArea {
                anchors.fill: parent
                onPressed: mouse => root.client.setTip(mouse.x / 88 - 1, 1 - mouse.y / 88)
                onPositionChanged: mouse => root.client.setTip(mouse.x / 88 - 1, 1 - mouse.y / 88)
                onDoubleClicked: root.client.setTip(0, 0)
            }
        }

        PlainLabel { anchors.horizontalCenter: ball.horizontalCenter; y: 206; font.pixelSize: 22; color: Theme.faint; text: "Spin" }

        Item {
            id: dial

            function raise(x: real, y: real) {
                root.client.setElevation(Math.atan2(160 - y, x - 16) * 180 / Math.PI);
            }

            objectName: "elevation"
            x: 226
            y: 20
            width: 180
            height: 176

            Rectangle { y: 174; width: 180; height: 2; color: Theme.edge }
            Rectangle { y: 144; width: 30; height: 30; radius: 15; color: "#ece8dc" }

            Item {
                x: 15
                y: 159
                rotation: -root.client.elevation

                Rectangle { x: 20; y: -4; width: 140; height: 8; radius: 4; color: "#e3c493" }
            }

            MouseArea {
                anchors.fill: parent
                onPressed: mouse => dial.raise(mouse.x, mouse.y)
                onPositionChanged: mouse => dial.raise(mouse.x, mouse.y)
            }
        }

        PlainLabel { anchors.horizontalCenter: dial.horizontalCenter; y: 206; font.pixelSize: 22; color: Theme.faint; text: `Raised ${root.client.elevation.toFixed(0)}°` }
    }

    Card {
        width: 130
        height: 560

        Rectangle {
            id: track
            objectName: "power"
            x: 37
            y: 20
            width: 56
            height: 480
            radius: 12
            color: Theme.key

            Rectangle { width: 56; height: 40 + 440 * root.client.power; radius: 12; color: Qt.hsla(0.12 * (1 - root.client.power), 0.86, 0.62, 1) }
            PlainLabel { anchors.horizontalCenter: parent.horizontalCenter; y: 4 + 440 * root.client.power; color: Theme.ink; text: "▼" }
            Rectangle { visible: root.client.advisedPower > 0; x: -12; y: 37 + 440 * root.client.advisedPower; width: 80; height: 6; radius: 3; color: Theme.notice }

            MouseArea {
                property real from: -1

                anchors { fill: parent; margins: -20 }
                cursorShape: Qt.SizeVerCursor
                onPressed: mouse => from = mouse.y
                onPositionChanged: mouse => root.client.setPower((mouse.y - from) / 440)
                onReleased: root.client.releasePowerBar()
                onCanceled: root.client.letGo()
            }
        }

        PlainLabel {
            anchors.horizontalCenter: track.horizontalCenter
            y: 516
            font.pixelSize: 22
            color: Theme.faint
            text: root.client.power > 0 ? `${root.client.speed.toFixed(1)} m/s` : "Power"
        }
    }
}
