pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

PagedList {
    id: root

    required property TournamentController tournaments

    objectName: "tournaments"
    model: tournaments.list
    more: tournaments.hasOlder ? "Show older tournaments" : ""
    onMoreWanted: tournaments.showOlder()

    delegate: ListRow {
        id: row

        required property tournamentRow entry

        width: root.width
        height: 50
        chosen: entry.number === root.tournaments.shown.outline.number
        onClicked: root.tournaments.choose(entry.number)

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 7
            anchors.leftMargin: 10
            spacing: 0

            RowLayout {
                PlainLabel { Layout.fillWidth: true; text: row.entry.name }
                Badge { text: row.entry.status; tone: row.entry.tone }
            }
            PlainLabel { Layout.fillWidth: true; text: row.entry.outline; color: Theme.faint; font.pixelSize: 11 }
        }
    }
}
