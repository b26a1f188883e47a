pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import Cuelock.Editor

Flickable {
    id: root

    required property TournamentView shown
    // Whether it shrinks until all of it is in view.
    property bool whole: false
    readonly property int cardWidth: 176
    readonly property int cardHeight: 62
    readonly property int across: cardWidth + 26
    readonly property int down: cardHeight + 8

    signal chosen(fixtureSummary fixture)

    objectName: "bracket"
    clip: true
    contentWidth: page.width * page.scale
    contentHeight: page.height * page.scale
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    ScrollBar.horizontal: ThinScrollBar {}

    Item {
        id: page
        width: root.shown.extent.width * root.across
        height: root.shown.extent.height * root.down + 8
        scale: root.whole ? Math.min(1, root.width / Math.max(1, width), root.height / height) : 1
        transformOrigin: Item.TopLeft

        Repeater {
            model: root.shown.titles

            Heading {
                required property bracketTitle entry

                x: 12 + entry.column * root.across
                y: entry.row * root.down + 12
                width: root.across - 8
                text: entry.words
            }
        }
        Repeater {
            model: root.shown.links

            Item {
                id: link

                required property bracketLink entry
                readonly property real run: (entry.toColumn - entry.fromColumn) * root.across - root.cardWidth
                readonly property real drop: (entry.toRow - entry.fromRow) * root.down
                readonly property color foreground: Qt.alpha(Theme.faint, 0.55)

                x: 12 + entry.fromColumn * root.across + root.cardWidth
                y: entry.fromRow * root.down + root.cardHeight / 2

                Rectangle { width: link.run - 13; height: 1.5; color: link.foreground }
                Rectangle { x: link.run - 13; y: Math.min(0, link.drop); width: 1.5; height: Math.abs(link.drop); color: link.foreground }
                Rectangle { x: link.run - 13; y: link.drop; width: 13; height: 1.5; color: link.foreground }
            }
        }
        Repeater {
            model: root.shown.cards

            FixtureCard {
                required property bracketCard entry

                x: 12 + entry.column * root.across
                y: entry.row * root.down
                width: root.cardWidth
                height: root.cardHeight
                fixture: entry.fixture
                onClicked: root.chosen(fixture)
            }
        }
    }
}
