pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Splitter {
    id: root

    required property Lab lab
    required property Commands commands
    readonly property Playhead playhead: commands.editor.designer.viewer.playhead
    readonly property Item slot: slot
    readonly property bool springing: spring.checked
    readonly property string hint: lab.fault + lab.remark !== "" ? lab.fault + lab.remark
        : springing ? "Drag back from the cue ball, and let go to shoot."
        : "Drag a ball to place it, or Shift-drag to aim. Edit any constant, also during a shot."

    ColumnLayout {
        SplitView.fillWidth: true
        spacing: 0

        Item { id: slot; Layout.fillWidth: true; Layout.fillHeight: true }
        PlaybackBar {
            Layout.fillWidth: true
            commands: root.commands
            playhead: root.playhead
            contacts: root.lab.inspector.contacts
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.topMargin: 5
            implicitHeight: Math.min(220, 0.3 * root.height)
            color: Theme.panel

            RowLayout {
                anchors.fill: parent
                anchors.margins: 8

                PlotPane { plot: root.lab.inspector.energy; cursor: root.playhead.time }
                PlotPane { plot: root.lab.inspector.momentum; cursor: root.playhead.time }
            }
        }
    }

    Rectangle {
        SplitView.preferredWidth: 340
        SplitView.minimumWidth: 300
        color: Theme.panel

        ScrollColumn {
            anchors.fill: parent
            gap: 4

            RowLayout {
                TipPicker {
                    implicitWidth: 92
                    implicitHeight: 92
                    tip: Qt.point(root.lab.controls.side, root.lab.controls.vertical)
                    editable: true
                    onMoved: (side, vertical) => root.lab.controls.moveTip(side, vertical)
                }
                GridLayout {
                    Layout.leftMargin: 6
                    columns: 2

                    PushButton { Layout.fillWidth: true; text: "Shoot"; highlighted: true; onClicked: root.lab.shoot() }
                    PushButton { Layout.fillWidth: true; text: "Re-rack"; onClicked: root.lab.rerack() }
                    PushButton { Layout.fillWidth: true; text: "Balls…"; onClicked: balls.popup() }
                    CheckBox { id: spring; text: "Spring cue"; padding: 0; indicator: CheckIndicator { on: spring.checked } }
                    ComboBox {
                        objectName: "overlay"
                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        model: ["Dashed: the last shot", "Dashed: stepped, 2 kHz", "Dashed: stepped, 480 Hz", "Nothing dashed"]
                        currentIndex: root.lab.overlay
                        onActivated: index => root.lab.overlay = index
                    }
                }
            }
            StrikePanel { controls: root.lab.controls }

            Heading { text: "Click a ball to inspect it" }
            ValueLines { model: root.lab.inspector.readings }
            Paragraph {
                text: "Arrows: velocity is yellow, spin violet, slip red; normal impulse white, tangential green."
                color: Theme.faint
                font.pixelSize: 11
            }

            Heading { text: "Contacts" }
            Paragraph { text: "Time in s, and the normal | tangential impulse in N·s."; color: Theme.faint; font.pixelSize: 11 }
            ContactList {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(22 * count, Math.max(132, root.height - 620))
                model: root.lab.inspector.contacts
                playhead: root.playhead
            }
        }

        Submenu {
            id: balls
            width: 220

            MenuEntry { text: "Two balls"; onTriggered: root.lab.setUp("") }
            Repeater {
                model: root.lab.games

                MenuEntry {
                    required property string modelData

                    text: `${modelData} rack`
                    onTriggered: root.lab.setUp(modelData)
                }
            }
            MenuSeparator {}
            MenuEntry { text: "Add a ball"; onTriggered: root.lab.addBall() }
            MenuEntry { text: "Remove the inspected ball"; onTriggered: root.lab.removeBall() }
            MenuSeparator {}
            MenuEntry { text: "Open a layout…"; onTriggered: root.lab.openLayout() }
            MenuEntry { text: "Save the layout…"; onTriggered: root.lab.saveLayout() }
        }
    }
}
