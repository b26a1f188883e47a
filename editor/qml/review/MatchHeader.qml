import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property MatchView match

    signal pageWanted(int page)

    implicitHeight: 54
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12

        ColumnLayout {
            spacing: 1

            PlainLabel {
                Layout.fillWidth: true
                text: root.match.players
                font.pixelSize: 16
                font.bold: true
            }
            PlainLabel {
                Layout.fillWidth: true
                text: root.match.subtitle
                color: Theme.faint
                font.pixelSize: 12
            }
        }
        Badge {
            text: ["", "1 desync"][root.match.desyncs] ?? `${root.match.desyncs} desyncs`
            tone: Tone.Caution

            TapHandler { onTapped: root.pageWanted(DetailsPane.Disputes) }
        }
        Badge {
            text: ["", "1 open flag"][root.match.openFlags] ?? `${root.match.openFlags} open flags`
            tone: Tone.Caution

            TapHandler { onTapped: root.pageWanted(DetailsPane.Disputes) }
        }
        Badge {
            text: root.match.verdict
            tone: root.match.verdictTone

            TapHandler { onTapped: root.pageWanted(DetailsPane.Record) }
        }
    }
}
