pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// One tournament, and all that its organiser can do to it.
Item {
    id: root

    required property TournamentController tournaments
    // Whether a refusal belongs to the dialog for a new tournament.
    required property bool planning
    readonly property TournamentView shown: tournaments.shown
    property bool ranking: false

    signal matchWanted(real match)

    function open(fixture: fixtureSummary) {
        if (fixture.match > 0) return matchWanted(fixture.match);
        if (fixture.called && tournaments.editable) walkover.begin(fixture);
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 54
            color: Theme.panel

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 12
                anchors.rightMargin: 12

                ColumnLayout {
                    spacing: 1

                    PlainLabel { Layout.fillWidth: true; text: root.shown.name; font.pixelSize: 16; font.bold: true }
                    PlainLabel { Layout.fillWidth: true; text: root.shown.subtitle; color: Theme.faint; font.pixelSize: 12 }
                }
                Badge { text: root.shown.disputed > 0 ? `${root.shown.disputed} disputed` : ""; tone: Tone.Bad }
                Badge { text: root.shown.stalled > 0 ? `${root.shown.stalled} stalled` : ""; tone: Tone.Caution }
                Badge { Layout.rightMargin: 8; text: root.shown.status; tone: root.shown.tone }
                PushButton {
                    visible: root.tournaments.editable && root.shown.entering
                    text: "Start…"
                    enabled: root.shown.checkedIn >= 2
                    onClicked: question.ask("Start the tournament?", "Make the draw",
                        `${root.shown.checkedIn} of ${root.shown.entrants.count} players have checked in. They are seeded by `
                        + "rating, any others are left out, and the rules and the table are frozen.", () => root.tournaments.start())
                }
                PushButton {
                    visible: root.tournaments.connected && root.shown.drawn
                    text: root.tournaments.exporting ? "Exporting…" : "Export…"
                    enabled: !root.tournaments.exporting
                    onClicked: root.tournaments.exportAll()
                }
                PushButton {
                    visible: root.tournaments.editable
                    text: "Call it off…"
                    onClicked: question.ask("Call the tournament off?", "Call it off",
                        "It ends for good, with no result. Live matches are played out.", () => root.tournaments.cancel())
                }
            }
        }
        Paragraph { Layout.margins: 10; text: root.planning ? "" : root.tournaments.refusal; color: Theme.bad }

        RowLayout {
            spacing: 5

            EntryList {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: !root.shown.drawn
                tournaments: root.tournaments
            }
            ColumnLayout {
                visible: root.shown.drawn
                spacing: 0

                RowLayout {
                    Layout.margins: 6
                    spacing: 2

                    FlatButton { text: root.shown.league ? "Rounds" : "Bracket"; lit: !root.ranking; onClicked: root.ranking = false }
                    FlatButton { text: "Standings"; lit: root.ranking; onClicked: root.ranking = true }
                    Item { Layout.fillWidth: true }
                    FlatButton { visible: !root.ranking; text: "Show it all"; lit: bracket.whole; onClicked: bracket.whole = !lit }
                }
                BracketView {
                    id: bracket
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: !root.ranking
                    shown: root.shown
                    onChosen: fixture => root.open(fixture)
                }
                Standings {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: root.ranking
                    tournaments: root.tournaments
                    onWithdrawalWanted: (name, account) => question.ask(`Withdraw ${name}?`, "Withdraw the player",
                        "Every match of theirs that has not begun becomes a walkover. It cannot be undone.",
                        () => root.tournaments.withdraw(account))
                }
            }
            Rectangle {
                Layout.fillHeight: true
                Layout.topMargin: 5
                implicitWidth: 250
                color: Theme.panel

                ScrollColumn {
                    anchors.fill: parent

                    Heading { Layout.topMargin: 0; visible: root.shown.tables.count > 0; text: "On the tables" }
                    Column {
                        id: tables
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        spacing: 8

                        Repeater {
                            model: root.shown.tables

                            FixtureCard {
                                required property fixtureSummary entry

                                fixture: entry
                                width: tables.width
                                detailed: true
                                arranging: root.tournaments.editable
                                onClicked: root.open(fixture)
                            }
                        }
                    }
                    Heading { Layout.topMargin: root.shown.tables.count > 0 ? 8 : -8; text: "The plan" }
                    Column {
                        id: facts
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        spacing: 8

                        Repeater {
                            model: root.shown.facts

                            CopyableValue {
                                required property labelledValue entry

                                width: facts.width
                                label: entry.label
                                value: entry.value
                            }
                        }
                    }
                }
            }
        }
    }

    ModalDialog {
        id: question

        property var proceed

        function ask(heading: string, action: string, effect: string, then: var) {
            title = heading;
            verb = action;
            consequence.text = effect;
            proceed = then;
            open();
        }

        onConfirmed: {
            close();
            proceed.call(null);
        }

        Paragraph { id: consequence }
    }

    ModalDialog {
        id: walkover

        property fixtureSummary fixture

        function begin(chosen: fixtureSummary) {
            fixture = chosen;
            title = `${chosen.round}: give a walkover?`;
            open();
        }

        Paragraph { text: "The match is then not played, and no rating changes. It cannot be undone." }
        Repeater {
            model: 2

            ListRow {
                id: side

                required property int index
                readonly property fixturePlayer player: index === 0 ? walkover.fixture.first : walkover.fixture.second

                Layout.fillWidth: true
                implicitHeight: 34
                radius: 4
                border.color: activeFocus ? Theme.accent : Theme.line
                activeFocusOnTab: true
                Keys.onSpacePressed: clicked()
                onClicked: {
                    walkover.close();
                    root.tournaments.giveWalkover(player.account);
                }

                PlainLabel { anchors.fill: parent; anchors.leftMargin: 10; text: `Give it to ${side.player.name}`; color: Theme.accent }
            }
        }
    }
}
