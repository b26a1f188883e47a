import QtQuick
import Cuelock.Editor

// Names need not be unique, so one goes with the start of its account's id where there is room.
Item {
    id: root

    required property string name
    required property string account
    property bool bot: false
    property alias remark: remark.text
    property alias tone: remark.tone

    implicitHeight: 20

    PlainLabel { id: label; width: Math.min(implicitWidth, root.width - badges.width - 8); height: root.height; text: root.name }
    Row {
        id: badges
        x: label.width + 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Badge { text: root.bot ? "bot" : "" }
        Badge { id: remark; tone: Tone.Caution }
    }
    PlainLabel {
        x: badges.x + badges.width + (badges.width > 0 ? 8 : 0)
        height: root.height
        visible: x + implicitWidth <= root.width
        text: root.account.slice(0, 8)
        color: Theme.faint
        font.pixelSize: 11
    }
}
