pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// One tournament, page by page.
ColumnLayout {
    id: root

    enum Page { Draw, Fixtures, Tables, Places, Players, Trail }

    required property TournamentController tournaments
    required property TournamentDialogs dialogs
    readonly property TournamentView shown: tournaments.shown
    readonly property tournamentOutline outline: shown.outline
    property int wanted: TournamentPane.Draw
    readonly property int page: !outline.drawn && wanted !== TournamentPane.Trail ? TournamentPane.Players
        : wanted === TournamentPane.Tables && !outline.hasTables ? TournamentPane.Places : wanted
    readonly property bool drawn: outline.drawn

    component Tab: FlatButton {
        required property int page

        objectName: `page ${text}`
        lit: root.page === page
        onClicked: root.wanted = page
    }
    // A line of news across the pane, with a button to act on it.
    component Strip: Rectangle {
        id: strip

        property alias text: words.text
        property alias verb: button.text
        property int tone: Tone.Neutral

        signal clicked

        Layout.fillWidth: true
        implicitHeight: 34
        visible: text !== ""
        color: tone === Tone.Neutral ? Theme.panel : Qt.alpha(Theme.tone(tone), 0.14)

        PlainLabel { id: words; x: 12; width: (button.visible ? button.x : strip.width) - 24; height: 34; color: Theme.tone(strip.tone) }
        FlatButton {
            id: button
            anchors { right: parent.right; rightMargin: 8; verticalCenter: parent.verticalCenter }
            visible: text !== ""
            enabled: !root.tournaments.arranger.sending
            onClicked: strip.clicked()
        }
    }

    spacing: 0
    onDrawnChanged: if (drawn && wanted === TournamentPane.Players) wanted = TournamentPane.Draw

    Connections {
        target: root.shown

        function onReplaced() { search.clear(); }
    }

    TournamentHeader { Layout.fillWidth: true; tournaments: root.tournaments; dialogs: root.dialogs }
    Strip {
        text: root.outline.outcome || (root.outline.next > 0 ? `The next one is tournament ${root.outline.next}.` : "")
        tone: root.outline.outcome === "" ? Tone.Accent : root.outline.disputed > 0 ? Tone.Caution : Tone.Good
        verb: root.outline.next > 0 ? "Go to the next one" : ""
        onClicked: root.tournaments.choose(root.outline.next)
    }
    Strip {
        text: root.outline.held === "" ? "" : `Held: ${root.outline.held}`
        tone: Tone.Caution
        verb: root.dialogs.arranging ? "Release all" : ""
        onClicked: root.tournaments.actions.hold(0, 0, false)
    }
    Paragraph { Layout.margins: 10; text: root.dialogs.showing ? "" : root.tournaments.arranger.refusal; color: Theme.bad }
    RowLayout {
        Layout.margins: 6
        spacing: 2

        Tab { text: "Draw"; page: TournamentPane.Draw; visible: root.outline.drawn }
        Tab { text: "Fixtures"; page: TournamentPane.Fixtures; visible: root.outline.drawn }
        Tab { text: "Tables"; page: TournamentPane.Tables; visible: root.outline.hasTables }
        Tab { text: "Standings"; page: TournamentPane.Places; visible: root.outline.drawn }
        Tab { text: "Players"; page: TournamentPane.Players }
        Tab { text: "Audit trail"; page: TournamentPane.Trail }
        Item { Layout.fillWidth: true }
        FlatButton { visible: root.page === TournamentPane.Draw; text: "Zoom out"; lit: bracket.whole; onClicked: bracket.whole = !lit }
        TextField {
            id: search
            objectName: "player search"
            Layout.preferredWidth: 170
            Layout.leftMargin: 4
            placeholderText: "Find a player"
            onTextChanged: root.shown.search(text)
            Keys.onEscapePressed: clear()
        }
    }
    RowLayout {
        spacing: 5

        PageStack {
            currentIndex: root.page

            BracketView { id: bracket; shown: root.shown; dialogs: root.dialogs }
            ScheduleList { model: root.shown.schedule; dialogs: root.dialogs }
            Standings { model: root.shown.tables }
            Standings { model: root.shown.standings }
            EntryList { tournaments: root.tournaments; dialogs: root.dialogs }
            TrailList { tournaments: root.tournaments }
        }
        TournamentSidebar {
            Layout.fillHeight: true
            // In a small window, the pages with columns need its room.
            visible: root.width >= 900 || root.page === TournamentPane.Draw || root.page >= TournamentPane.Players
            shown: root.shown
            dialogs: root.dialogs
        }
    }
    Strip {
        Layout.topMargin: 3
        text: root.tournaments.arranger.editable ? root.outline.undo : ""
        verb: "Undo…"
        onClicked: root.tournaments.actions.undo(root.outline)
    }
}
