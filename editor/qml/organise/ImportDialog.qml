pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// The account that each row of a list means, before anyone is entered.
ArrangeDialog {
    id: root

    required property EntryImport list

    title: "Check who is entered"
    verb: list.chosen === 1 ? "Enter 1 player" : `Enter ${list.chosen} players`
    width: 800
    ready: list.ready
    onConfirmed: list.submit()

    Connections {
        target: root.list

        function onBegun() {
            rows.Layout.preferredHeight = Math.min(rows.count * 34, root.parent.height - 280);
            rows.positionViewAtBeginning();
            root.open();
        }
    }

    Paragraph { text: root.list.summary }
    Paragraph { text: root.list.ignored; color: Theme.caution }
    TickBox {
        visible: on || rows.count > 8
        text: "Show only the rows in doubt"
        on: root.list.onlyDoubts
        onClicked: root.list.onlyDoubts = !on
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: 16

        Heading { x: 8; text: "Line" }
        Heading { x: 48; text: "As given" }
        Heading { x: 230; text: "Account" }
    }
    RowList {
        id: rows
        Layout.fillWidth: true
        model: root.list.rows

        delegate: Rectangle {
            id: row

            required property int index
            required property importRow entry

            width: rows.width
            height: 34
            color: index % 2 === 0 ? Theme.window : "transparent"

            PlainLabel { x: 8; height: 34; text: row.entry.line; color: Theme.faint; font.pixelSize: 11 }
            PlainLabel { x: 48; width: 174; height: 34; text: row.entry.account.label }
            ChoiceBox {
                objectName: `account of ${row.entry.account.label}`
                x: 230
                y: 4
                width: 210
                visible: row.entry.account.choices.length > 1
                entry: row.entry.account
                onActivated: choice => root.list.pick(row.entry.number, choice)
            }
            Badge { x: 450; anchors.verticalCenter: parent.verticalCenter; text: row.entry.verdict; tone: row.entry.tone }
            PlainLabel { x: 572; width: row.width - x - 10; height: 34; text: row.entry.details; color: Theme.faint; font.pixelSize: 11 }
        }
    }
}
