pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import Cuelock.Editor

// The draw. Only the part that is in view has items, so a large one costs no more than a small one.
Flickable {
    id: root

    required property TournamentView shown
    required property TournamentDialogs dialogs
    // Whether it shrinks until all of it is in view, or until its names would be too small to read.
    property bool whole: false
    readonly property int cardWidth: 192
    readonly property int cardHeight: 62
    readonly property int across: cardWidth + 26
    readonly property int down: cardHeight + 8
    readonly property rect area: Qt.rect(contentX / page.scale / across, contentY / page.scale / down,
                                         width / page.scale / across, height / page.scale / down)

    objectName: "bracket"
    clip: true
    contentWidth: page.width * page.scale
    contentHeight: page.height * page.scale
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    ScrollBar.horizontal: ThinScrollBar {}
    onAreaChanged: shown.lookAt(area)

    Connections {
        target: root.shown

        function onReplaced() { root.contentX = root.contentY = 0; }
        function onCardFound(column: int, row: real) {
            root.contentX = Math.max(0, Math.min((column + 0.5) * root.across * page.scale - root.width / 2, root.contentWidth - root.width));
            root.contentY = Math.max(0, Math.min(row * root.down * page.scale - root.height / 2, root.contentHeight - root.height));
        }
    }

    Item {
        id: page
        width: root.shown.extent.width * root.across
        height: root.shown.extent.height * root.down + 8
        scale: root.whole ? Math.max(0.5, Math.min(1, root.width / Math.max(1, width), root.height / height)) : 1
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
                found: entry.found
                dialogs: root.dialogs
            }
        }
    }
}
