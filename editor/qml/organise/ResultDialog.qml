import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The score of a fixture, entered by hand.
ArrangeDialog {
    id: root

    required property TournamentActions actions
    property fixtureSummary fixture

    function begin(chosen: fixtureSummary) {
        fixture = chosen;
        arranger.refusal = "";
        first.text = chosen.first.score;
        second.text = chosen.second.score;
        open();
        first.forceActiveFocus();
    }

    component Score: TextField {
        Layout.preferredWidth: 64
        horizontalAlignment: Text.AlignHCenter
        onActiveFocusChanged: if (activeFocus) selectAll()
    }

    title: `${fixture.round}: ${fixture.settled ? "correct" : "enter"} the result`
    verb: "Preview…"
    width: 420
    ready: first.text.trim() !== "" && second.text.trim() !== ""
    onConfirmed: actions.enterResult(fixture, first.text, second.text)

    GridLayout {
        columns: 2

        PlainLabel { Layout.fillWidth: true; text: root.fixture.first.name }
        Score { id: first; objectName: "first score" }
        PlainLabel { Layout.fillWidth: true; text: root.fixture.second.name }
        Score { id: second; objectName: "second score" }
    }
    Paragraph { text: `The match is won with ${root.fixture.goal}.`; color: Theme.faint; font.pixelSize: 11 }
}
