pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// Two players, their score, and how their table stands.
ListRow {
    id: root

    required property fixtureSummary fixture
    // With the round, and what a click does.
    property bool detailed: false
    property bool arranging: false
    readonly property bool quiet: fixture.tone === Tone.Neutral
    readonly property bool alarming: fixture.tone === Tone.Bad || fixture.tone === Tone.Caution
    readonly property color foreground: Theme.tone(fixture.tone)

    implicitHeight: lines.implicitHeight + 10
    radius: 4
    color: Qt.tint(hover.hovered ? Theme.hover : Theme.panel, Qt.alpha(foreground, alarming ? 0.2 : 0))
    border.color: quiet ? Theme.line : foreground
    border.width: alarming ? 2 : 1

    HoverHandler {
        id: hover
        enabled: root.fixture.match > 0 || root.fixture.called
    }

    ColumnLayout {
        id: lines
        x: 8
        y: 5
        width: root.width - 16
        spacing: 1

        PlainLabel { visible: root.detailed; text: root.fixture.round; color: Theme.faint; font.pixelSize: 11 }
        Repeater {
            model: 2

            RowLayout {
                id: line

                required property int index
                readonly property fixturePlayer player: index === 0 ? root.fixture.first : root.fixture.second

                PlainLabel { Layout.preferredWidth: 20; text: line.player.seed; color: Theme.faint; font.pixelSize: 11 }
                PlainLabel {
                    Layout.fillWidth: true
                    text: line.player.name || "–"
                    color: line.player.lost || !line.player.name ? Theme.faint : Theme.text
                    font.bold: line.player.won
                }
                PlainLabel { text: line.player.score; color: line.player.lost ? Theme.faint : Theme.text; font.bold: line.player.won }
            }
        }
        RowLayout {
            PlainLabel {
                Layout.fillWidth: true
                text: root.fixture.words
                color: root.foreground
                font.pixelSize: 11
                font.bold: root.alarming
            }
            PlainLabel {
                visible: root.fixture.match > 0
                text: `#${root.fixture.match}`
                color: Theme.accent
                font.pixelSize: 11
            }
        }
        RowLayout {
            visible: root.detailed && root.fixture.called

            PlainLabel {
                Layout.fillWidth: true
                text: root.fixture.deadline === "" ? "" : `Grace until ${root.fixture.deadline}`
                color: Theme.faint
                font.pixelSize: 11
            }
            PlainLabel { visible: root.arranging; text: "Walkover…"; color: Theme.accent; font.pixelSize: 11 }
        }
    }
}
