import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

ColumnLayout {
    id: root

    required property Task task

    visible: task.running || task.failure !== ""

    RowLayout {
        visible: root.task.running

        Rectangle {
            id: track
            Layout.fillWidth: true
            implicitHeight: 6
            radius: 3
            color: Theme.line

            Rectangle { width: track.width * root.task.progress; height: 6; radius: 3; color: Theme.accent }
        }
        PlainLabel { text: `${Math.round(100 * root.task.progress)}%`; color: Theme.faint }
        PushButton { text: "Cancel"; onClicked: root.task.cancel() }
    }
    Paragraph { text: root.task.failure; color: Theme.bad }
}
