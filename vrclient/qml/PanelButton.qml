import QtQuick
import Cuelock.Client

// It acts on the press, since a hand that holds a ray drifts before the release.
Rectangle {
    id: root

    property string text
    property bool strong: false
    property bool repeats: false
    readonly property color ink: strong ? Theme.ink : Theme.text

    signal hit

    implicitWidth: label.implicitWidth + 40
    implicitHeight: 62
    radius: 12
    color: strong ? (area.containsMouse ? Theme.goldHover : Theme.gold) : (area.containsMouse ? Theme.hover : Theme.key)
    border.color: Theme.text
    border.width: area.containsMouse ? 2 : 0

    PlainLabel {
        id: label
        anchors.centerIn: parent
        text: root.text
        color: root.ink
    }

    MouseArea {
        id: area
        anchors.fill: parent
        hoverEnabled: true
        onPressed: root.hit()
        onPressedChanged: again.interval = 600
    }

    Timer {
        id: again
        running: root.repeats && area.pressed && area.containsMouse
        repeat: true
        onTriggered: {
            interval = 90;
            root.hit();
        }
    }
}
