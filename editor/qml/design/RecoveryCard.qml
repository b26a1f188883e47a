import QtQuick
import Cuelock.Editor

// Offers a table that an editor left with unsaved edits.
Card {
    id: root

    required property Designer designer

    visible: designer.recoverableTitle !== ""
    heading: "A table was left with unsaved edits"
    body: designer.recoverableTitle
    tone: Tone.Caution

    Row {
        anchors { right: parent.right; verticalCenter: parent.verticalCenter; margins: 10 }
        spacing: 6

        PushButton { text: "Recover it"; onClicked: root.designer.recover() }
        PushButton { text: "Discard it"; onClicked: root.designer.discardRecoverable() }
    }
}
