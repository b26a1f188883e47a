pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The queue, under a field that opens any other account.
Rectangle {
    id: root

    required property FairPlayController fairPlay

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TextField {
            id: wanted
            objectName: "account"
            Layout.fillWidth: true
            Layout.margins: 10
            placeholderText: "Open any name, account or key"
            onAccepted: root.fairPlay.choose(wanted.text)
        }
        Paragraph {
            Layout.margins: 10
            Layout.topMargin: 0
            text: root.fairPlay.notFound
            color: Theme.bad
            font.pixelSize: 12
        }
        Heading { Layout.margins: 10; Layout.topMargin: 2; Layout.bottomMargin: 6; text: root.fairPlay.waiting }
        RowList {
            id: list
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: root.fairPlay.queue

            delegate: ListRow {
                id: row

                required property suspectRow entry

                width: list.width
                height: 66
                chosen: entry.account === root.fairPlay.shown.subject.account
                onClicked: root.fairPlay.choose(entry.account)

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: 7
                    anchors.leftMargin: 10
                    spacing: 0

                    RowLayout {
                        PlainLabel { Layout.fillWidth: true; text: row.entry.name }
                        Badge { text: row.entry.badge; tone: row.entry.tone }
                    }
                    PlainLabel { Layout.fillWidth: true; text: row.entry.why; color: Theme.faint; font.pixelSize: 11 }
                    PlainLabel { Layout.fillWidth: true; text: row.entry.since; color: Theme.faint; font.pixelSize: 11 }
                }
            }
        }
    }
}
