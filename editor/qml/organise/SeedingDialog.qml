pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// The order of the seeds.
ArrangeDialog {
    id: root

    required property SeedingForm form
    required property bool drawn

    title: "Seeding"
    verb: drawn ? "Preview…" : "Save the seeds"
    width: 580
    onConfirmed: form.submit()

    Connections {
        target: root.form

        function onBegun() {
            root.arranger.refusal = "";
            rows.positionViewAtBeginning();
            root.open();
        }
    }

    Paragraph { text: "Drag a player into place, or type a seed. The players with a number come first, and then the rest." }
    RowLayout {
        PlainLabel { text: root.form.rule.label; color: Theme.faint }
        ChoiceBox {
            objectName: "the rest"
            Layout.fillWidth: true
            entry: root.form.rule
            onActivated: choice => root.form.chooseRule(choice)
        }
        PushButton { text: "From a list…"; enabled: !root.busy; onClicked: root.form.chooseFile() }
        PushButton { text: "Clear the seeds"; enabled: root.form.byHand > 0; onClicked: root.form.clear() }
    }
    Paragraph { text: root.form.remark; color: Theme.caution }
    RowList {
        id: rows
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * 32, root.parent.height - 260)
        model: root.form.rows

        delegate: Item {
            id: row

            required property int index
            required property entrantRow entry

            width: rows.width
            height: 32
            z: grip.pressed ? 2 : 1

            Rectangle {
                id: strip
                width: row.width
                height: 32
                color: grip.pressed ? Theme.selection : row.index % 2 === 0 ? Theme.window : "transparent"

                MouseArea {
                    id: grip
                    anchors.fill: parent
                    preventStealing: true
                    cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
                    drag { target: strip; axis: Drag.YAxis; smoothed: false }
                    onCanceled: strip.y = 0
                    onReleased: {
                        const steps = Math.round(strip.y / 32);
                        strip.y = 0;
                        if (steps !== 0) root.form.move(row.index, row.index + steps);
                    }
                }
                ValueField {
                    objectName: `seed of ${row.entry.name}`
                    x: 6
                    y: 3
                    width: 48
                    height: 26
                    horizontalAlignment: Text.AlignHCenter
                    shown: row.entry.seed
                    Keys.onReturnPressed: focus = false
                    onEntered: words => root.form.typeSeed(row.index, words)
                }
                PlayerName { x: 66; width: 330; height: 32; name: row.entry.name; account: row.entry.account; bot: row.entry.bot }
                Row {
                    anchors { right: parent.right; rightMargin: 10; verticalCenter: parent.verticalCenter }

                    PlainLabel { height: 28; rightPadding: 10; text: row.entry.rating; color: Theme.faint }
                    FlatButton {
                        objectName: `raise ${row.entry.name}`
                        text: "↑"
                        enabled: row.index > 0 || row.entry.seed === ""
                        Accessible.name: "Move up"
                        onClicked: root.form.move(row.index, row.index - 1)
                    }
                    FlatButton {
                        text: "↓"
                        enabled: row.index < rows.count - 1
                        Accessible.name: "Move down"
                        onClicked: root.form.move(row.index, row.index + 1)
                    }
                }
            }
        }
    }
}
