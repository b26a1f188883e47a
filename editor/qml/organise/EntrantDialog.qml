import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// A player's group, team and handicap.
ArrangeDialog {
    id: root

    required property TournamentActions actions
    required property tournamentOutline outline
    property entrantRow entrant

    function begin(chosen: entrantRow) {
        entrant = chosen;
        arranger.refusal = "";
        group.model = [chosen.group > 0 && outline.drawn ? "As it is" : "As the draw decides", ...outline.groups];
        group.currentIndex = chosen.group;
        team.text = chosen.team;
        handicap.text = chosen.handicap === 0 ? "" : String(chosen.handicap);
        open();
        (outline.teams ? team : handicap).forceActiveFocus();
    }

    title: `The entry of ${entrant.name}`
    verb: outline.drawn ? "Preview…" : "Save"
    width: 460
    onConfirmed: actions.assign(entrant, group.currentIndex, team.text, handicap.text)

    GridLayout {
        columns: 2
        columnSpacing: 14

        PlainLabel { visible: group.visible; text: root.outline.league ? "Division" : "Group"; color: Theme.faint }
        ComboBox { id: group; objectName: "group"; Layout.fillWidth: true; visible: root.outline.groups.length > 0 }
        PlainLabel { visible: team.visible; text: "Team"; color: Theme.faint }
        TextField { id: team; objectName: "team"; Layout.fillWidth: true; visible: root.outline.teams }
        PlainLabel { text: `Handicap, in ${root.outline.handicapUnit}`; color: Theme.faint }
        TextField { id: handicap; objectName: "handicap"; Layout.fillWidth: true; placeholderText: "None" }
    }
    Paragraph {
        text: "The player with the higher handicap starts a match ahead by the difference. Such a match is not rated."
        color: Theme.faint
        font.pixelSize: 11
    }
}
