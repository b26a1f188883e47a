import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// Names need not be unique, so one goes with the start of its account's id.
RowLayout {
    id: root

    required property string name
    required property string account
    required property bool bot
    property alias remark: remark.text

    spacing: 8

    PlainLabel { Layout.maximumWidth: 220; text: root.name }
    Badge { text: root.bot ? "bot" : "" }
    Badge { id: remark; tone: Tone.Caution }
    PlainLabel { Layout.fillWidth: true; Layout.preferredWidth: 0; text: root.account.slice(0, 8); color: Theme.faint; font.pixelSize: 11 }
}
