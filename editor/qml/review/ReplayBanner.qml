import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// Over a replay file that was opened while a server or a database is open.
Rectangle {
    id: root

    required property Editor editor
    readonly property bool server: editor.sourceKind === Editor.Server

    implicitHeight: 38
    color: Theme.selection

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 6

        PlainLabel {
            Layout.fillWidth: true
            text: root.server ? "This is a replay file. You are still connected." : "This is a replay file. The database is still open."
        }
        PushButton {
            text: root.server ? "Back to the server's matches" : "Back to the database's matches"
            onClicked: root.editor.close()
        }
    }
}
