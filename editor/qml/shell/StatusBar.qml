import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property Editor editor
    readonly property Document table: editor.designer.document
    readonly property bool designing: editor.workspace === Editor.Designing
    readonly property string outage: {
        switch (editor.workspace) {
        case Editor.Designing: return "";
        case Editor.Organising: return editor.tournaments.outage;
        case Editor.Investigating: return editor.fairPlay.outage;
        default: return editor.outage;
        }
    }
    readonly property Task clipping: editor.clips.task
    property string notice

    implicitHeight: 28
    color: Theme.window

    Connections {
        target: root.editor

        function onOpened() { root.notice = ""; }
        function onNoticed(words: string) {
            root.notice = words;
            fade.restart();
        }
    }

    Connections {
        target: root.table

        function onChanged() { if (root.table.modified) root.notice = ""; }
    }

    Timer {
        id: fade
        interval: 20000
        onTriggered: root.notice = ""
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 10

        PlainLabel {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            font.pixelSize: 12
            text: {
                if (root.editor.activity !== "") return root.editor.activity + "…";
                if (root.outage !== "") return root.outage + " What is shown may be out of date.";
                if (root.notice !== "") return root.notice;
                if (root.designing) return root.table.title + (root.table.modified ? ", edited" : "");
                if (root.editor.guest !== "" && root.editor.workspace === Editor.Reviewing) return root.editor.guest;
                return root.editor.location + (root.editor.sourceKind === Editor.DatabaseFile ? " (read-only)" : "");
            }
            color: root.outage !== "" ? Theme.bad : root.editor.activity + root.notice !== "" ? Theme.accent : Theme.faint
        }
        FlatButton {
            visible: root.editor.activity !== ""
            text: "Cancel"
            onClicked: root.editor.cancel()
        }
        PlainLabel {
            visible: root.clipping.running
            text: `Making the clip: ${Math.round(100 * root.clipping.progress)}%`
            color: Theme.accent
            font.pixelSize: 12
        }
        FlatButton {
            visible: root.clipping.running
            text: "Cancel the clip"
            onClicked: root.clipping.cancel()
        }
    }
}
