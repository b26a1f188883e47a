pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Editor

// Two players, their score, and how their table stands. It has no layouts, since a draw may show hundreds.
Rectangle {
    id: root

    required property fixtureSummary fixture
    required property TournamentDialogs dialogs
    // With the round, and the end of the grace.
    property bool detailed: false
    property bool found: false
    readonly property bool arranging: dialogs.arranging && fixture.paired
    readonly property bool alarming: fixture.tone === Tone.Bad || fixture.tone === Tone.Caution
    readonly property color foreground: Theme.tone(fixture.tone)

    component Side: Item {
        id: side

        required property fixturePlayer player

        width: lines.width
        height: 17

        PlainLabel { height: 17; text: side.player.seed; color: Theme.faint; font.pixelSize: 11 }
        PlainLabel {
            x: 25
            width: side.width - 43
            height: 17
            text: side.player.name || "–"
            color: side.player.lost || !side.player.account ? Theme.faint : Theme.text
            font.bold: side.player.won
        }
        PlainLabel {
            anchors.right: parent.right
            height: 17
            text: side.player.score
            color: side.player.lost ? Theme.faint : Theme.text
            font.bold: side.player.won
        }
    }

    implicitHeight: lines.height + 10
    radius: 4
    color: Qt.tint(found ? Theme.selection : mouse.containsMouse ? Theme.hover : Theme.panel, Qt.alpha(foreground, alarming ? 0.2 : 0))
    border.color: fixture.tone === Tone.Neutral ? Theme.line : foreground
    border.width: alarming ? 2 : 1
    Accessible.role: Accessible.ListItem
    Accessible.onPressAction: dialogs.openFixture(fixture, root)

    MouseArea {
        id: mouse
        anchors.fill: parent
        enabled: root.fixture.match > 0 || root.arranging
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: click => click.button === Qt.RightButton ? root.dialogs.offerFixture(root.fixture, root)
                                                            : root.dialogs.openFixture(root.fixture, root)
    }

    Column {
        id: lines
        x: 8
        y: 5
        width: root.width - 16

        PlainLabel { width: lines.width; visible: root.detailed; text: root.fixture.round; color: Theme.faint; font.pixelSize: 11 }
        Side { player: root.fixture.first }
        Side { player: root.fixture.second }
        Item {
            width: lines.width
            height: 17

            PlainLabel {
                width: lines.width - corner.width - 2
                height: 17
                text: root.fixture.briefly
                color: root.foreground
                font.pixelSize: 11
                font.bold: root.alarming
            }
            Row {
                id: corner
                anchors.right: parent.right
                spacing: 6

                PlainLabel { height: 17; visible: root.fixture.match > 0; text: `#${root.fixture.match}`; color: Theme.accent; font.pixelSize: 11 }
                PlainLabel {
                    objectName: `card of ${root.fixture.first.name} v ${root.fixture.second.name}`
                    height: 17
                    visible: root.arranging
                    text: "⋯"
                    color: more.containsMouse ? Theme.accent : Theme.faint

                    MouseArea {
                        id: more
                        anchors.fill: parent
                        anchors.margins: -5
                        hoverEnabled: true
                        onClicked: root.dialogs.offerFixture(root.fixture, root)
                    }
                }
            }
        }
        PlainLabel { visible: root.detailed && text !== ""; text: root.fixture.deadline; color: Theme.faint; font.pixelSize: 11 }
    }
}
