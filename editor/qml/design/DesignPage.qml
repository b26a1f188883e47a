pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Splitter {
    id: root

    required property Designer designer
    readonly property Form form: designer.form
    readonly property Item slot: slot

    signal pointedAt(string key)

    Rectangle {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 280
        color: Theme.panel

        DesignPlan {
            id: plan
            objectName: "plan"
            anchors.fill: parent
            document: root.designer.document
            foreground: Theme.text
            background: Theme.panel
            onPointedAt: key => root.pointedAt(key)
            onFailed: message => root.designer.failed(message)
            Keys.onDeletePressed: removePicked()
        }
        FloatingToolBar {
            scale: Math.min(1, (plan.width - 16) / width)

            FlatButton { text: "Whole table"; onClicked: plan.showAll() }
            FlatButton { text: "Corner pocket"; visible: root.form.corners; onClicked: plan.showPocket(true) }
            FlatButton { text: "Side pocket"; visible: root.form.sides; onClicked: plan.showPocket(false) }
            FlatButton { text: "Add a hole"; visible: plan.takesFixtures; onClicked: plan.addFixture(true) }
            FlatButton { text: "Add a skittle"; visible: plan.takesFixtures; onClicked: plan.addFixture(false) }
            FlatButton { text: `Remove ${plan.picked}`; visible: plan.picked !== ""; onClicked: plan.removePicked() }
        }
        PlainLabel {
            anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 8 }
            text: "Drag a yellow handle. The wheel zooms."
            color: Theme.faint
            font.pixelSize: 11
        }
    }

    Splitter {
        SplitView.preferredWidth: 0.42 * root.width
        SplitView.minimumWidth: 280
        orientation: Qt.Vertical

        Item {
            id: slot
            SplitView.fillHeight: true
            SplitView.minimumHeight: 140
            opacity: root.designer.document.fault === "" ? 1 : 0.35
        }

        Rectangle {
            SplitView.preferredHeight: 0.5 * root.height
            SplitView.minimumHeight: 100
            color: Theme.panel

            ScrollColumn {
                anchors.fill: parent
                gap: 5

                RowLayout {
                    ComboBox {
                        objectName: "regulation"
                        Layout.fillWidth: true
                        model: root.form.regulations
                        currentIndex: root.form.regulation
                        onActivated: index => root.form.regulation = index
                    }
                    Badge { text: root.form.verdict; tone: root.form.conforms ? Tone.Good : Tone.Bad }
                }
                Paragraph { text: root.designer.document.fault + root.form.misfit; color: Theme.bad }
                Repeater {
                    model: root.form.checks

                    RowLayout {
                        id: row

                        required property regulationCheckRow entry

                        PlainLabel { Layout.fillWidth: true; text: row.entry.label; font.pixelSize: 12 }
                        PlainLabel { text: row.entry.value; color: row.entry.passes ? Theme.text : Theme.bad; font.pixelSize: 12; font.bold: !row.entry.passes }
                        PlainLabel {
                            Layout.preferredWidth: root.width > 950 || !row.entry.passes ? 150 : 0
                            horizontalAlignment: Text.AlignRight
                            text: row.entry.allowed
                            color: Theme.faint
                            font.pixelSize: 11
                        }
                    }
                }
                CopyableValue { label: "The hash of how it plays"; value: root.form.hash }
            }
        }
    }
}
